/* One question for each thing in a grimoire that needs mending, and one step that mends them all. */
#pragma once

#include <adwaita.h>

void hd_mend_dialog_present(GtkWindow *window);
