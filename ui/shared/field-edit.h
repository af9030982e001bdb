/* A new value for one field, as a control reports it. It lives only as long as the signal that carries it. */
#pragma once

#include "document.h"

typedef struct {
    HdFieldRef ref;
    double value;       /* HD_UNSET resets the field */
    const char *person; /* in place of `value` for a field of kind PERSON; NULL for nobody */
} HdFieldEdit;

void hd_field_edit_apply(const HdFieldEdit *edit, HdSetup *setup);
/* Makes it an undo step of the document, by way of a copy of `setup`. A run on one number is one step. */
void hd_field_edit_commit(const HdFieldEdit *edit, const HdSetup *setup, HdDocument *document);
