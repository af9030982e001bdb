/* What Heddle remembers between runs. The keys are in data/org.heddle.Heddle.gschema.xml. */
#pragma once

#include <gio/gio.h>

/* Lent. Works installed and from the build folder alike. */
GSettings *hd_settings(void);
