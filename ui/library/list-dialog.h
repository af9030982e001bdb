/* The preview of a list that is to be imported: what each column becomes, and the first weaves. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_LIST_DIALOG (hd_list_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdListDialog, hd_list_dialog, HD, LIST_DIALOG, AdwWindow)

/* Whether it is CSV, TSV or notes, by its name, and so is for this dialog and no grimoire. */
gboolean hd_list_dialog_takes(GFile *file);
void hd_list_dialog_present_file(GtkWidget *window, GFile *file);
/* For rows copied from a spreadsheet, which may lack their header. */
void hd_list_dialog_present_text(GtkWidget *window, const char *text);
