/* Writing a handout to disk, whole or not at all: on failure or cancelling, what was there is as it was. */
#pragma once

#include "order.h"
#include "progress.h"

typedef struct {
    guint n_continued; /* how many weaves ran on to another card or sheet */
} HdReceipt;

/* Markdown, and packets as HTML; otherwise the target is one file. */
gboolean hd_delivery_is_folder(const HdHandoutOptions *options);

gboolean hd_deliver(const HdOrder *order, GFile *target, HdProgress progress, HdReceipt *receipt,
                    GError **error);

/* The same on another thread, with a copy of the order. `thousandths` counts the progress: read it with
 * g_atomic_int_get(), and keep it until `done` is called. */
void hd_deliver_async(const HdOrder *order, GFile *target, GCancellable *cancellable, int *thousandths,
                      GAsyncReadyCallback done, gpointer data);
gboolean hd_deliver_finish(GAsyncResult *result, HdReceipt *receipt, GError **error);

/* What the user should be told of weaves that ran on, or NULL if none did. */
char *hd_continued_text(HdHandoutLayout layout, guint n_continued);
