/* What tests and benchmarks share. Each of these aborts on an error. */
#pragma once

#include "reading.h"

/* The ids of the built-in rulebooks, then NULL. */
extern const char *const hd_test_systems[];

HdGrimoire *hd_test_starter(const char *system);
/* A grimoire of `system` whose root holds `body`. */
HdGrimoire *hd_test_grimoire(const char *system, const char *body);
/* The setup of its first weave. */
HdSetup *hd_test_setup(const char *system, const char *body);

/* Runs heddle-cli with the NULL-terminated arguments and returns its exit status. `out` and `err` may be
 * NULL. */
int hd_test_cli(char **out, char **err, ...) G_GNUC_NULL_TERMINATED;

/* Runs the main loop for so long. */
void hd_test_run_for(guint ms);

/* The median time of `runs` calls, in milliseconds of wall clock. */
double hd_bench_time(void (*work)(gpointer), gpointer data, guint runs);
/* Of a GArray of double, which it sorts. */
double hd_bench_median(GArray *values);
/* Prints one line of `./dev bench`. A target of 0 is none. */
void hd_bench_report(const char *what, double value, const char *unit, double target);
