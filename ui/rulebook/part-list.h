/* Parts of a rulebook under a heading, each of which opens its form. */
#pragma once

#include <adwaita.h>

#include "part-forms.h"
#include "swatch.h"

#define HD_TYPE_PART_LIST (hd_part_list_get_type())
G_DECLARE_FINAL_TYPE(HdPartList, hd_part_list, HD, PART_LIST, GtkBox)

/* One of a group, which lasts for ever, has an Add button unless nothing can be added. */
GtkWidget *hd_part_list_new(const HdPartGroup *group);
/* Those of its group. */
void hd_part_list_show_children(HdPartList *self, const xmlNode *part, HdRulebook *rulebook);
/* Any others. `rulebook` tells which examples fail. */
void hd_part_list_show(HdPartList *self, const GPtrArray *parts, HdRulebook *rulebook);

/* An element's spool or a form's silhouette. FALSE for a part that has neither. */
gboolean hd_swatch_show_part(HdSwatch *swatch, const xmlNode *part);
