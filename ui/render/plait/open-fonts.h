/* Cairo keeps ten font files open, and to open another it closes one of them, even under a thread that is
 * just starting to use it. */
#pragma once

/* From now on each font is held open for good. The first call must come before any text is laid out. */
void hd_fonts_keep_open(void);
