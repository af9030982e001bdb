/* Writing a handout to disk, whole or not at all: on failure or cancelling, what was there is as it was. */
#pragma once

#include "order.h"
#include "own-files.h"
#include "progress.h"

typedef struct {
    guint n_continued; /* how many weaves ran on to another card or sheet */
} HdReceipt;

/* Markdown, card images, and packets that are HTML or separate; otherwise the target is one file. */
gboolean hd_delivery_is_folder(const HdHandoutOptions *options);

/* Fails with G_IO_ERROR_EXISTS where `replaces` would help. */
gboolean hd_deliver(const HdOrder *order, const HdDestination *to, HdProgress progress, HdReceipt *receipt,
                    GError **error);

/* What the user should be told of weaves and players that were left out, and of weaves that ran on; or NULL.
 */
char *hd_receipt_text(const HdReceipt *receipt, const HdOrder *order, const char *separator);
