/* Weaves as a list that a spreadsheet opens and that an import reads back. */
#pragma once

#include "cells.h"

/* CSV in UTF-8, with the mark that Excel needs. `weaves` has HdWeaves. */
GBytes *hd_list_write(HdRulebook *rulebook, const GPtrArray *weaves, HdCellParts parts);
