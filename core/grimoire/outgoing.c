#include "outgoing.h"

#include "user-text.h"

typedef struct {
    const char *name;
    char *value; /* NULL once written */
} Attribute;

typedef struct {
    HdOutgoingChild child;
    guint run; /* the position of the first of the children that it keeps its order among */
    gboolean written;
    /* Of the first of a run: */
    guint next;  /* the first in it that may still be unwritten */
    guint slots; /* how many places the file had for it, that are still to come */
} Child;

typedef struct {
    GString *out;
    const HdOutgoing *outgoing;
    Child *children;
    guint n;
    int depth;
    gboolean open;  /* the start tag lacks its ">" */
    gboolean loose; /* loose text came last, whose trailing space the reader takes for one line */
} Layout;

void hd_outgoing_set(HdOutgoing *outgoing, const char *name, const char *value)
{
    if (value)
        g_array_append_vals(outgoing->attributes, &(Attribute){name, g_strdup(value)}, 1);
}

void hd_outgoing_set_fields(HdOutgoing *outgoing, const HdFields *fields, const double *values,
                            char *const *people)
{
    for (guint i = 0; i < fields->n; i++) {
        g_autofree char *value = isnan(values[i]) ? NULL : hd_field_write(fields->at[i], values[i]);
        hd_outgoing_set(outgoing, fields->at[i]->id, people && people[i] ? people[i] : value);
    }
}

void hd_outgoing_add(HdOutgoing *outgoing, HdOutgoingChild child)
{
    guint n = outgoing->children->len;
    const Child *last = n ? &g_array_index(outgoing->children, Child, n - 1) : NULL;
    gboolean continues = last && last->child.fill == child.fill &&
                         (!child.unordered || g_str_equal(last->child.element, child.element));
    g_array_append_vals(outgoing->children, &(Child){child, .run = continues ? last->run : n, .next = n}, 1);
}

/* No more than XML needs, so that apostrophes and quotation marks stay easy to read and to edit. */
static void append_escaped(GString *out, const char *text, const char *special)
{
    while (*text) {
        gsize plain = strcspn(text, special);
        g_string_append_len(out, text, (gssize)plain);
        text += plain;
        if (*text == '&' || *text == '<' || *text == '>' || *text == '"')
            g_string_append(out, *text == '&'   ? "&amp;"
                                 : *text == '<' ? "&lt;"
                                 : *text == '>' ? "&gt;"
                                                : "&quot;");
        else if (*text)
            g_string_append_printf(out, "&#%d;", *text);
        text += *text != '\0';
    }
}

static void append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append(g_string_append(g_string_append_c(out, ' '), name), "=\"");
    append_escaped(out, value, "&<>\"\t\n\r");
    g_string_append_c(out, '"');
}

/* Writes those not yet written that are called `name`, or all of them if that is NULL. */
static void flush_attributes(GString *out, GArray *attributes, const char *name)
{
    for (guint i = 0; i < attributes->len; i++) {
        Attribute *attribute = &g_array_index(attributes, Attribute, i);
        if (attribute->value && (!name || g_str_equal(name, attribute->name))) {
            append_attribute(out, attribute->name, attribute->value);
            g_clear_pointer(&attribute->value, g_free);
        }
    }
}

/* Whether the field that a misfit stood for has been given a value since. */
static gboolean is_superseded(const HdOutgoing *outgoing, const HdMisfit *misfit)
{
    for (guint i = 0; misfit && misfit->field && i < outgoing->attributes->len; i++)
        if (g_str_equal(g_array_index(outgoing->attributes, Attribute, i).name, misfit->field->id))
            return TRUE;
    return FALSE;
}

static gboolean is_superseded_rule(const Layout *layout, const HdMisfit *misfit)
{
    for (guint i = 0; misfit && misfit->kind == HD_MISFIT_HOUSE_RULE && i < layout->n; i++)
        if (g_str_equal(layout->children[i].child.element, misfit->element) &&
            layout->children[i].child.number == misfit->field->slot)
            return TRUE;
    return FALSE;
}

static void write_attributes(GString *out, HdOutgoing *outgoing)
{
    const HdKept *kept = outgoing->kept;
    gboolean verbatim = outgoing->text && kept && g_strcmp0(kept->text, outgoing->text) == 0;
    g_autofree char *plain = hd_unindent(outgoing->text);
    gboolean preserve =
        outgoing->text && *outgoing->text && !verbatim && g_strcmp0(plain, outgoing->text) != 0;

    for (guint i = 0; kept && i < kept->n_attributes; i++) {
        const HdKeptAttribute *attribute = &kept->attributes[i];
        if (outgoing->text &&
            g_str_equal(attribute->known ? attribute->known : attribute->name, "xml:space")) {
            append_attribute(out, "xml:space", attribute->value && !preserve ? attribute->value : "preserve");
            preserve = FALSE;
        } else if (is_superseded(outgoing, attribute->misfit)) {
            flush_attributes(out, outgoing->attributes, attribute->misfit->field->id);
        } else if (attribute->value) {
            append_attribute(out, attribute->name, attribute->value);
        } else {
            flush_attributes(out, outgoing->attributes, attribute->known);
        }
    }
    flush_attributes(out, outgoing->attributes, NULL);
    if (preserve)
        append_attribute(out, "xml:space", "preserve");
}

static void write_text(GString *out, const HdOutgoing *outgoing)
{
    const HdKept *kept = outgoing->kept;
    if (kept && g_strcmp0(kept->text, outgoing->text) == 0) {
        g_string_append(out, kept->xml);
        return;
    }
    append_escaped(out, outgoing->text, "&<>");
    for (guint i = 0; kept && i < kept->n_children; i++)
        g_string_append(out, kept->children[i].xml);
}

static void new_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

static void leave_gap(Layout *layout, HdGap gap)
{
    if (layout->open)
        g_string_append_c(layout->out, '>');
    gap = layout->loose ? HD_GAP_LINE : gap;
    layout->open = layout->loose = FALSE;
    if (gap == HD_GAP_BLANK_LINE)
        g_string_append_c(layout->out, '\n');
    if (gap == HD_GAP_NONE)
        g_string_append_c(layout->out, ' ');
    else
        new_line(layout->out, layout->depth);
}

static void write_children(Layout *layout);

static void write_child(Layout *parent, Child *child, const HdKeptChild *slot)
{
    const HdKept *kept = slot ? slot->kept : NULL;
    if (child->written || (child->child.empty && hd_kept_equal(kept, NULL)))
        return;
    child->written = TRUE;
    g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(Attribute));
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Child));
    HdOutgoing outgoing = {parent->outgoing->rulebook, kept, .attributes = attributes, .children = children};
    child->child.fill(&outgoing, child->child.data, child->child.number);

    GString *out = parent->out;
    leave_gap(parent, slot ? slot->gap : HD_GAP_LINE);
    g_string_append(g_string_append_c(out, '<'), child->child.element);
    write_attributes(out, &outgoing);
    if (outgoing.text) {
        write_text(g_string_append_c(out, '>'), &outgoing);
    } else {
        Layout layout = {out,           &outgoing,         (Child *)children->data,
                         children->len, parent->depth + 1, .open = TRUE};
        write_children(&layout);
        if (layout.open) {
            g_string_append(out, "/>");
            return;
        }
        new_line(out, parent->depth);
    }
    g_string_append_c(g_string_append(g_string_append(out, "</"), child->child.element), '>');
}

/* Writes what is left of a run, up to the child at `end`. */
static void flush_run(Layout *layout, guint run, guint end)
{
    Child *first = &layout->children[run];
    for (; first->next < end && layout->children[first->next].run == run; first->next++)
        write_child(layout, &layout->children[first->next], NULL);
}

/* For each child that was kept, the one that now belongs in its place, or NULL. */
static Child **match_slots(Layout *layout, const HdKept *kept)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(hd_kept_key_hash, hd_kept_key_equal);
    g_autofree HdKeptKey *keys = g_new(HdKeptKey, layout->n);
    for (guint i = 0; i < layout->n; i++) {
        const HdOutgoingChild *child = &layout->children[i].child;
        keys[i] = (HdKeptKey){child->element, child->name, child->number};
        g_hash_table_insert(by_key, &keys[i], &layout->children[i]);
    }
    Child **matches = g_new0(Child *, kept->n_children);
    for (guint i = 0; i < kept->n_children; i++) {
        matches[i] = kept->children[i].xml ? NULL : g_hash_table_lookup(by_key, &kept->children[i].key);
        if (matches[i])
            layout->children[matches[i]->run].slots++;
    }
    return matches;
}

/* Writes the kinds of child that the file had none of, if they belong before the one at `end`. */
static void flush_new_runs(Layout *layout, guint *from, guint end)
{
    for (; *from < end; ++*from)
        if (layout->children[*from].run == *from && layout->children[*from].slots == 0)
            flush_run(layout, *from, layout->n);
}

/* A child goes where it was, and a new one after the last of its kind. */
static void write_children(Layout *layout)
{
    const HdKept *kept = layout->outgoing->kept;
    g_autofree Child **matches = kept && kept->n_children ? match_slots(layout, kept) : NULL;
    guint from = 0;
    Child *ended = NULL; /* the last of its run, whose newcomers wait for any comment on its line */
    for (guint i = 0; matches && i < kept->n_children; i++) {
        const HdKeptChild *slot = &kept->children[i];
        if (ended && slot->gap != HD_GAP_NONE)
            flush_run(layout, g_steal_pointer(&ended)->run, layout->n);
        if (slot->xml && !is_superseded_rule(layout, slot->misfit)) {
            leave_gap(layout, slot->gap);
            g_string_append(layout->out, slot->xml);
            layout->loose = *slot->xml != '<';
        } else if (matches[i]) {
            Child *child = matches[i];
            flush_new_runs(layout, &from, child->run);
            if (!child->child.unordered)
                flush_run(layout, child->run, (guint)(child - layout->children));
            write_child(layout, child, slot);
            ended = --layout->children[child->run].slots == 0 ? child : NULL;
        }
    }
    if (ended)
        flush_run(layout, ended->run, layout->n);
    for (guint i = 0; i < layout->n; i++)
        write_child(layout, &layout->children[i], NULL);
}

GBytes *hd_outgoing_write(const HdRulebook *rulebook, const HdKept *outside, HdOutgoingChild root)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    write_children(&(Layout){out, &(HdOutgoing){rulebook, outside}, &(Child){root}, .n = 1});
    return g_string_free_to_bytes(g_string_append_c(out, '\n'));
}
