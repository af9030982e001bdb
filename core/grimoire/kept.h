/* What an element of a file held besides its meaning: comments, unknown parts, and the order that its
 * attributes and children came in. The reader fills one in and the writer follows it. It never changes once
 * shared. */
#pragma once

#include "records.h"

typedef struct {
    char *name;
    char *value; /* NULL for one that Heddle knows, which is here for its place alone */
} HdKeptAttribute;

typedef enum { HD_GAP_LINE, HD_GAP_NONE, HD_GAP_BLANK_LINE } HdGap;

/* Either XML to be written as it is, or the place of a child that Heddle knows. */
typedef struct {
    HdGap gap; /* before it */
    char *xml;
    char *key;    /* see hd_kept_key() */
    HdKept *kept; /* of a child that has no record to hold it; may be NULL */
} HdKeptChild;

struct HdKept {
    GArray *attributes; /* HdKeptAttribute */
    GArray *children;   /* HdKeptChild */
    /* An element of text, where that differs from how Heddle would write it: `xml` stands for `text`. */
    char *text, *xml;
};

HdKept *hd_kept_new(void);
/* NULL is allowed throughout, and is a kept with nothing in it. */
HdKept *hd_kept_ref(HdKept *kept);
void hd_kept_unref(HdKept *kept);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdKept, hd_kept_unref)

/* Takes `kept`, and gives one in which a child known by name has kept its place under a new name. */
HdKept *hd_kept_rename(HdKept *kept, const char *element, const char *from, const char *to);

/* Whether the two have the same comments and unknown parts, wherever they stand. */
gboolean hd_kept_equal(const HdKept *a, const HdKept *b);

/* Names a child among its siblings, by its element and a number or a name. */
char *hd_kept_key(const char *element, guint number, const char *name);
