/* What an element of a file held besides its meaning: comments, unknown parts, and the order that its
 * attributes and children came in. The reader fills one in and the writer follows it. It never changes once
 * shared. */
#pragma once

#include "misfit.h"

typedef struct {
    const char *known;  /* the interned name of one that Heddle knows, which is here for its place alone */
    char *name, *value; /* of any other */
    HdMisfit *misfit;   /* why it could not be read, if it should have been; else NULL */
} HdKeptAttribute;

/* Names a child among its siblings. */
typedef struct {
    const char *element;
    const char *name;
    guint number; /* where it has no name */
} HdKeptKey;

typedef enum { HD_GAP_LINE, HD_GAP_NONE, HD_GAP_BLANK_LINE } HdGap;

/* Either XML to be written as it is, or the place of a child that Heddle knows. */
typedef struct {
    char *xml;
    HdKeptKey key;    /* its element is interned, and its name owned */
    HdKept *kept;     /* of a child that has no record to hold it; may be NULL */
    HdGap gap;        /* before it */
    HdMisfit *misfit; /* as for an attribute */
} HdKeptChild;

struct HdKept {
    guint n_attributes, n_children;
    HdKeptAttribute *attributes;
    HdKeptChild *children;
    gboolean has_misfits; /* itself, or in the kept of a child */
    /* An element of text, where that differs from how Heddle would write it: `xml` stands for `text`. */
    char *text, *xml;
};

/* Copies the two arrays, and takes what their members own. */
HdKept *hd_kept_new(const HdKeptAttribute *attributes, guint n_attributes, const HdKeptChild *children,
                    guint n_children);
/* NULL is allowed throughout, and is a kept with nothing in it. */
HdKept *hd_kept_ref(HdKept *kept);
void hd_kept_unref(HdKept *kept);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdKept, hd_kept_unref)

/* Takes `kept`, and gives one in which a child known by name has kept its place under a new name. */
HdKept *hd_kept_rename(HdKept *kept, const char *element, const char *from, const char *to);

/* Whether the two have the same comments and unknown parts, wherever they stand. */
gboolean hd_kept_equal(const HdKept *a, const HdKept *b);

/* For a GHashTable of HdKeptKey. */
guint hd_kept_key_hash(gconstpointer key);
gboolean hd_kept_key_equal(gconstpointer first, gconstpointer second);
