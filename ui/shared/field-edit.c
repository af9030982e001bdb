#include "field-edit.h"

#include <glib/gi18n-lib.h>

void hd_field_edit_apply(const HdFieldEdit *edit, HdSetup *setup)
{
    if (edit->ref.field->kind == HD_KIND_PERSON)
        hd_setup_set_person(setup, edit->ref.field, edit->person);
    else
        hd_setup_set(setup, edit->ref, edit->value);
}

void hd_field_edit_commit(const HdFieldEdit *edit, const HdSetup *setup, HdDocument *document)
{
    HdKind kind = edit->ref.field->kind;
    gboolean resets = kind != HD_KIND_PERSON && isnan(edit->value);
    g_autofree char *field = hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), edit->ref);
    g_autofree char *label = g_strdup_printf(resets ? _("Reset %s") : _("Change %s"), field);
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    hd_field_edit_apply(edit, changed);
    if (kind == HD_KIND_NUMBER && !resets)
        hd_document_edit_again(document, hd_setup_commit(changed), label);
    else
        hd_document_edit(document, hd_setup_commit(changed), label);
}
