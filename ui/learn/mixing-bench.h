/* The mixing bench: pick spools, slide their strengths and swap their roles, and watch the plait and its
 * sentence change. Nothing on it is in the grimoire until Weave This.
 *
 * Signal: "mixed", whenever its mix has changed. */
#pragma once

#include <adwaita.h>

#include "setup.h"

#define HD_TYPE_MIXING_BENCH (hd_mixing_bench_get_type())
G_DECLARE_FINAL_TYPE(HdMixingBench, hd_mixing_bench, HD, MIXING_BENCH, AdwBin)

/* Takes `mix`, which has a thread. */
void hd_mixing_bench_take(HdMixingBench *self, HdSetup *mix);
/* Lent; NULL until one is taken. */
const HdSetup *hd_mixing_bench_get_mix(HdMixingBench *self);
