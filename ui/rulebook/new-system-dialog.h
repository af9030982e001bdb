/* New System: a few questions, and then a rulebook in the user's own folder. */
#pragma once

#include <adwaita.h>

#include "grimoire.h"

/* `grimoire`, which is lent, is under the new rulebook and has a caster and a weave. */
typedef void (*HdSystemMadeFunc)(GtkApplication *application, HdGrimoire *grimoire, GtkWindow *asker);

void hd_new_system_dialog_present(GtkWindow *parent, HdSystemMadeFunc made);
