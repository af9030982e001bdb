/* What Heddle remembers between runs. The keys are in data/org.heddle.Heddle.gschema.xml. */
#pragma once

#include <gio/gio.h>

/* Lent. Works installed and from the build folder alike. */
GSettings *hd_settings(void);

/* The name of the caster whom `file` was last looked at as; NULL for whoever usually casts. */
char *hd_settings_dup_viewpoint(GFile *file);
void hd_settings_set_viewpoint(GFile *file, const char *caster);
