/* The endurance of several setups side by side: one weave for each caster, or two weaves. */
#pragma once

#include "endurance.h"

enum { HD_USUAL_CASTS = 20 };

typedef struct {
    GPtrArray *setups; /* HdSetup */
    HdEndurance *at;   /* one for each */
    char **blockers;   /* likewise: the first one's message, or NULL */
} HdStamina;

/* Takes `setups`. Fails as hd_endurance() does. */
HdStamina *hd_stamina_new(GPtrArray *setups, guint casts, GCancellable *cancellable, GError **error);
void hd_stamina_free(HdStamina *stamina);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdStamina, hd_stamina_free)

/* A row for each setup and number of casts. */
GString *hd_stamina_csv(const HdStamina *stamina);

/* How many casts in a row the caster is certain to be able to try, of those that were worked out. */
guint hd_endurance_sure_casts(const HdEndurance *endurance);
