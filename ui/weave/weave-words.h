/* The words above the canvas: the weave's sentence, a name for a weave that has none, and its description,
 * which is edited there. It keeps one height, so that the plait holds still while the sentence changes. */
#pragma once

#include "canvas.h"

#define HD_TYPE_WEAVE_WORDS (hd_weave_words_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveWords, hd_weave_words, HD, WEAVE_WORDS, AdwBin)

/* From now on, pointing at a clause lights its thread on the canvas, and the reverse. */
void hd_weave_words_set_up(HdWeaveWords *self, HdCanvas *canvas);
void hd_weave_words_show(HdWeaveWords *self, HdDocument *document);
