#include "completer.h"

#include "completion.h"
#include "part-page.h"

#define HD_TYPE_PROPOSAL (hd_proposal_get_type())
G_DECLARE_FINAL_TYPE(HdProposal, hd_proposal, HD, PROPOSAL, GObject)

struct _HdProposal {
    GObject parent_instance;
    HdCompletion completion;
    int begun; /* how many characters it replaces */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(HdProposal, hd_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void hd_proposal_finalize(GObject *object)
{
    g_free(HD_PROPOSAL(object)->completion.text);
    g_free(HD_PROPOSAL(object)->completion.label);
    G_OBJECT_CLASS(hd_proposal_parent_class)->finalize(object);
}

static void hd_proposal_class_init(HdProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_proposal_finalize;
}

static void hd_proposal_init(HdProposal *self)
{
}

struct _HdCompleter {
    GObject parent_instance;
    HdSettingKind kind;
};

static void provider_init(GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HdCompleter, hd_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, provider_init))

/* The start of the formula that the cursor is in, or NULL if it is among plain words. */
static char *formula_so_far(HdCompleter *self, GtkTextBuffer *buffer)
{
    GtkTextIter start, cursor;
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    start = cursor;
    if (self->kind == HD_SETTING_MARKUP)
        gtk_text_iter_set_line_offset(&start, 0);
    else
        gtk_text_iter_set_offset(&start, 0);
    g_autofree char *text = gtk_text_iter_get_slice(&start, &cursor);
    const char *brace = strrchr(text, '{');
    if (brace && !strpbrk(brace, "}|"))
        return g_strdup(brace + 1);
    gboolean dotted = g_regex_match_simple("\\w\\.\\w*$", text, 0, 0);
    return self->kind == HD_SETTING_PHRASE || (self->kind == HD_SETTING_MARKUP && !dotted)
               ? NULL
               : g_steal_pointer(&text);
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkWidget *page = gtk_widget_get_ancestor(GTK_WIDGET(gtk_source_completion_context_get_view(context)),
                                              HD_TYPE_PART_PAGE);
    const xmlNode *part = page ? hd_part_page_get_part(HD_PART_PAGE(page)) : NULL;
    g_autofree char *typed = formula_so_far(
        HD_COMPLETER(provider), GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context)));
    gsize word = 0;
    g_autoptr(GArray) completions = part && typed ? hd_completions_new(part, typed, &word) : NULL;
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; completions && i < completions->len; i++) {
        const HdCompletion *completion = &g_array_index(completions, HdCompletion, i);
        if (g_str_equal(completion->text, typed + word))
            continue;
        HdProposal *proposal = g_object_new(HD_TYPE_PROPOSAL, NULL);
        proposal->completion = (HdCompletion){g_strdup(completion->text), g_strdup(completion->label)};
        proposal->begun = (int)strlen(typed + word);
        g_ptr_array_add(proposals, proposal);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error)
{
    /* In GtkSourceView 5.6 a context can outlast its view, and then deletes its marks from the buffer. */
    g_object_set_data_full(G_OBJECT(context), "hd-buffer",
                           g_object_ref(gtk_source_completion_context_get_buffer(context)), g_object_unref);
    GListModel *model = G_LIST_MODEL(g_list_store_new(HD_TYPE_PROPOSAL));
    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *at, gunichar character)
{
    return character == '.' || character == '\'' || character == '{';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    const HdCompletion *completion = &HD_PROPOSAL(proposal)->completion;
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    gtk_source_completion_cell_set_text(cell,
                                        column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? completion->text
                                        : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? completion->label
                                                                                          : NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    GtkTextIter start, cursor;
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    start = cursor;
    gtk_text_iter_backward_chars(&start, HD_PROPOSAL(proposal)->begun);
    gtk_text_buffer_delete(buffer, &start, &cursor);
    gtk_text_buffer_insert(buffer, &start, HD_PROPOSAL(proposal)->completion.text, -1);
}

static void provider_init(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->is_trigger = is_trigger;
    interface->display = display;
    interface->activate = activate;
}

static void hd_completer_class_init(HdCompleterClass *klass)
{
}

static void hd_completer_init(HdCompleter *self)
{
}

HdCompleter *hd_completer_new(HdSettingKind kind)
{
    HdCompleter *self = g_object_new(HD_TYPE_COMPLETER, NULL);
    self->kind = kind;
    return self;
}
