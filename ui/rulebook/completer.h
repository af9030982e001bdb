/* Offers a source view the names of the rulebook whose page it is on. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "part-kinds.h"

#define HD_TYPE_COMPLETER (hd_completer_get_type())
G_DECLARE_FINAL_TYPE(HdCompleter, hd_completer, HD, COMPLETER, GObject)

HdCompleter *hd_completer_new(HdSettingKind kind);
