/* The free shapes, which a weave of any system may take. They change no figure. */
#pragma once

#include <glib.h>

/* The ring as an outline, for where one is needed. */
#define HD_RING_OUTLINE "width 22 circle 50,50 42"

typedef struct {
    const char *id;      /* as a grimoire holds it */
    const char *label;   /* untranslated */
    const char *outline; /* NULL for the ring, which comes first */
} HdShape;

const HdShape *hd_shapes(guint *n);
/* Their ids, then NULL. */
const char *const *hd_shapes_ids(void);
/* The ring, for NULL or an id that is not known. */
const HdShape *hd_shape_find(const char *id);
const char *hd_shape_label(const HdShape *shape);
