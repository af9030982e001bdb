/* What the fuzz targets share. Each aborts on anything that is wrong beyond a refused input. */
#pragma once

#include <stdint.h>

#include "setup.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A refusal must say something, in text that a window can show. */
void hd_fuzz_check_refusal(const GError *error);
/* Asks of a cast what the window would. The rulebook may fail to answer, but may not crash. */
void hd_fuzz_cast(const HdSetup *setup);
void hd_fuzz_explain(const HdSetup *setup, const HdFigure *figure);
