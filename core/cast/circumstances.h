/* All in a cast's scene that is not as it would be by default, in words: the sidebar's chips, and what a
 * printed figure rests on. */
#pragma once

#include "setup.h"

typedef struct {
    char *text; /* translated */
    enum { HD_CIRCUMSTANCE_FIELD, HD_CIRCUMSTANCE_ITEM, HD_CIRCUMSTANCE_ALLY } kind;
    guint index; /* among the scene's fields, hd_setup_items() or the scene's allies */
} HdCircumstance;

/* Who and what may be named. All zeros names everything. */
typedef struct {
    gboolean (*person)(gconstpointer data, const HdCaster *caster);
    gconstpointer data; /* for `person` */
    gboolean hides_items, hides_numbers;
} HdNaming;

/* A GArray of HdCircumstance. */
GArray *hd_circumstances_new(const HdSetup *setup, HdNaming naming);
/* All of them in one line, or NULL if there is none. */
char *hd_circumstances_text(const HdSetup *setup, HdNaming naming);
/* Takes it out of the setup, which moves those that are listed after it. */
void hd_circumstance_clear(HdSetup *setup, const HdCircumstance *circumstance);
