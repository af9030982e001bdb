/* Where each element of a well-formed XML text stands in it, which libxml2 does not keep. Offsets are in
 * bytes. */
#pragma once

#include <glib.h>

typedef struct {
    gsize start, end;
} HdStretch;

typedef struct {
    HdStretch name, value; /* the value without its quotes */
} HdAttributeSpan;

typedef struct {
    HdStretch whole;
    HdStretch inside;   /* between its tags; for <empty/>, nothing, at the end of `whole` */
    gsize heading_end;  /* after its name or its last attribute */
    GArray *attributes; /* HdAttributeSpan */
    GArray *texts;      /* HdStretch: its own text, without the space around it, its children or comments */
} HdElementSpan;

/* Every HdElementSpan, in the order of the text. */
GArray *hd_xml_spans(const char *text);
/* NULL if the element does not have it. */
const HdAttributeSpan *hd_span_attribute(const HdElementSpan *span, const char *text, const char *name);
