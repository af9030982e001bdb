/* Where the program finds its own files: under its prefix, or in the checkout if it runs from its build. */
#pragma once

#include <glib.h>

/* Called first of all, with argv[0]. A test, which does not call it, has the checkout's files. */
void hd_installation_find(const char *program);

const char *hd_installation_translations(void);
const char *hd_installation_settings_schema(void);
const char *hd_installation_manual(void);
