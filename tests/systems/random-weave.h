/* Weaves that nobody would make on purpose. */
#pragma once

#include "setup.h"

/* A setup with up to `most_threads` threads, and every field, role and shape drawn at random. */
HdSetup *hd_test_random_weave(const HdGrimoire *grimoire, GRand *rand, guint most_threads);
/* Gives the setup a copy of its weave that is not yet shared, and returns it to be changed. */
HdWeave *hd_test_own_weave(HdSetup *setup);
