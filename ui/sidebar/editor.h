/* A part of the sidebar, the drawer or a dialog that shows one setup and sends its changes to the document.
 */
#pragma once

#include "field-edit.h"

#define HD_TYPE_EDITOR (hd_editor_get_type())
G_DECLARE_DERIVABLE_TYPE(HdEditor, hd_editor, HD, EDITOR, GtkBox)

struct _HdEditorClass {
    GtkBoxClass parent_class;
    /* Called before the first `refresh`, and before the first with another rulebook. May be NULL. */
    void (*build)(HdEditor *self, HdRulebook *rulebook);
    void (*refresh)(HdEditor *self, const HdSetup *setup);
};

/* Keeps a copy of `setup`. An editor that is not mapped catches up when it is. */
void hd_editor_show(gpointer editor, const HdSetup *setup);
/* Lent until the next change. */
const HdSetup *hd_editor_get_setup(gpointer editor);
/* TRUE during a refresh, when a control's signal is an echo. */
gboolean hd_editor_is_refreshing(gpointer editor);

/* A handler for "edited", to be connected swapped. */
void hd_editor_edit_field(gpointer editor, const HdFieldEdit *edit);
