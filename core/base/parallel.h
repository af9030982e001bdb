/* Sharing one piece of work among the processors. */
#pragma once

#include <glib.h>

typedef void (*HdParallelFunc)(guint index, gpointer data);

/* Calls `work` once for each index under `n`, on any threads, and returns when all have ended. */
void hd_parallel(guint n, HdParallelFunc work, gpointer data);
