/* Former ids of the parts that are declared after the fields: see load-renames.c. */
#pragma once

#include "loader.h"

/* Of figures, rolls and functions, once they all are. */
void hd_load_figure_renames(HdLoader *loader, const xmlNode *root);
/* Of the wording that was loaded last. */
void hd_load_wording_renames(HdLoader *loader, const xmlNode *root);
