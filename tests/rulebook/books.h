/* Rulebooks and grimoires in a test's own folder. */
#pragma once

#include "support.h"

/* Writes a file there; `name` may have a folder in it. */
GFile *hd_test_file(const char *name, const char *text);
char *hd_test_text_of(GFile *file);
/* The manual's Windlore, with each of the NULL-terminated pairs of texts replaced. */
char *hd_test_windlore(const char *const *changes);
/* Writes that as windlore.xml. */
void hd_test_write_windlore(const char *const *changes);
/* Writes ID.xml, an extension with `parts` from its second line on, and loads it. */
HdRulebook *hd_test_extension(const char *id, const char *parent, const char *parts, GError **error);
HdGrimoire *hd_test_open(GFile *file);
/* Every weave's cost and chance of success, or that it needs mending. */
char *hd_test_figures(const HdGrimoire *grimoire);
