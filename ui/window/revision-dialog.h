/* What the rulebook's last reload changed: the weaves, and the worked examples that now fail. */
#pragma once

#include <adwaita.h>

#include "revision.h"

/* Takes `revision`. */
void hd_revision_dialog_present(GtkWindow *window, HdRevision *revision);
