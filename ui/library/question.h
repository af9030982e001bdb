/* A message dialog from a .ui file, and what it is about. It is freed with the dialog. */
#pragma once

#include "library.h"

typedef struct HdQuestion HdQuestion;
struct HdQuestion {
    AdwMessageDialog *dialog;
    GtkWidget *window;
    GHashTable *parts;
    GArray *ids;          /* of weaves; may be NULL */
    HdGrimoire *incoming; /* may be NULL */
    void (*answered)(HdQuestion *question, const char *response);
};

/* From NAME.ui, whose dialog has the id "dialog" and is yet to be presented. `answered` is not called when it
 * is cancelled. */
HdQuestion *hd_question_new(GtkWidget *window, const char *name, GArray *ids,
                            void (*answered)(HdQuestion *question, const char *response));
/* The object with that id. */
gpointer hd_question_part(const HdQuestion *question, const char *id);
/* Calls `update` now and whenever that part emits `signal`. */
void hd_question_watch(HdQuestion *question, const char *id, const char *signal,
                       void (*update)(HdQuestion *));

/* As things stand, which a reload may have changed since the dialog was opened. */
HdGrimoire *hd_question_grimoire(const HdQuestion *question);
/* The first of the weaves, or NULL if it is gone. */
const HdWeave *hd_question_weave(const HdQuestion *question);

/* Offers the casters in the HdPicker "caster", starting at `name`, and calls `update` now and at each pick.
 */
void hd_question_offer_casters(HdQuestion *question, const char *name, void (*update)(HdQuestion *));
/* The one picked, or NULL. */
const HdCaster *hd_question_caster(const HdQuestion *question);
