/* Works out a page's answer off the main thread, around the content that shows it. A new question cancels the
 * last. One that takes a while dims the content and offers to stop; one that fails shows why. Work pauses
 * while the page is hidden.
 *
 * Property: "content". */
#pragma once

#include <adwaita.h>

#include "progress.h"
#include "setup.h"

/* The worker's own copies, which never change. */
typedef struct {
    HdSetup *setup;
    GPtrArray *others; /* HdSetup; may be NULL */
    gpointer options;  /* a plain struct of the page's; may be NULL */
} HdBalanceQuestion;

typedef struct {
    /* On another thread. NULL is a failure. */
    gpointer (*work)(const HdBalanceQuestion *question, HdProgress progress, GError **error);
    /* On the main thread. It takes the answer. */
    void (*show)(gpointer page, gpointer answer);
    GDestroyNotify free_answer;
    /* The answer rests on the grimoire and the options alone, so the same question is not asked twice. */
    gboolean ignores_selection;
} HdBalanceJob;

#define HD_TYPE_WORKER (hd_worker_get_type())
G_DECLARE_FINAL_TYPE(HdWorker, hd_worker, HD, WORKER, AdwBin)

/* `page` is the widget that holds the worker. It keeps a reference to `others`. */
void hd_worker_ask(HdWorker *self, const HdBalanceJob *job, gpointer page, const HdSetup *setup,
                   GPtrArray *others, gconstpointer options, gsize options_size);
/* Drops the question and shows plain text in place of the content. */
void hd_worker_say(HdWorker *self, const char *title, const char *text);
/* Says that there is nothing to work on, and returns TRUE, if the setup's grimoire has no weaves. */
gboolean hd_worker_lacks_weaves(HdWorker *self, const HdSetup *setup);
/* Whether the content answers the last question. */
gboolean hd_worker_is_done(HdWorker *self);
