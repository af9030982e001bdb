/* Grimoires to and from text. */
#pragma once

#include "reader.h"
#include "support.h"
#include "writer.h"

/* The file is called "f" in messages. */
HdGrimoire *hd_text_parse(const char *text, GPtrArray *warnings, GError **error);
/* Aborts on an error. */
HdGrimoire *hd_text_read(const char *text);
char *hd_text_write(const HdGrimoire *grimoire);

void hd_assert_contains(const char *text, const char *part);
void hd_assert_refused(const char *text, HdError code, const char *message);
/* It reopens as the same grimoire, which saves as the same bytes. */
void hd_assert_round_trip(const HdGrimoire *grimoire);
