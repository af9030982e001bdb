#include "list-dialog.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "document.h"
#include "job.h"
#include "library-dialogs.h"
#include "list-reader.h"
#include "pane-tabs.h"
#include "picker.h"
#include "plait-image.h"
#include "reader.h"
#include "user-text.h"
#include "wrap-box.h"
#include "xml.h"

enum { MOST_PLAITS = 6, MOST_MESSAGES = 500, MOST_HEADERS = 12, GUESSED = -2 };

static const char *const encodings[] = {"UTF-8",        "UTF-16",       "WINDOWS-1252", "WINDOWS-1250",
                                        "WINDOWS-1251", "WINDOWS-1253", "WINDOWS-1254", "WINDOWS-1255",
                                        "WINDOWS-1256", "MACINTOSH",    "IBM850",       "SHIFT_JIS",
                                        "GB18030",      "BIG5",         "EUC-KR"};

/* The list and what the user has chosen. Each change reads it again from a copy of this. */
typedef struct {
    HdGrimoire *into;
    GFile *file; /* or else */
    GBytes *pasted;
    char *encoding; /* NULL to guess */
    int header;     /* a row, -1 for none, or GUESSED */
    GArray *picks;  /* Pick, in the order made */
} Request;

typedef struct {
    guint column, use;
} Pick;

typedef struct {
    HdListPlan *plan;
    HdListResult *result; /* NULL if there is an `error` */
    GError *error;
} Preview;

struct _HdListDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkButton *import;
    HdPicker *encoding, *header;
    GtkWidget *encoding_row, *header_row, *faults, *remarks, *verdict;
    GtkListBox *columns;
    GtkGrid *plaits;
    Request request;
    Preview *preview; /* NULL until there is one */
    HdJob *job;
};

G_DEFINE_FINAL_TYPE(HdListDialog, hd_list_dialog, ADW_TYPE_WINDOW)

static void request_clear(Request *request)
{
    g_clear_pointer(&request->into, hd_grimoire_unref);
    g_clear_object(&request->file);
    g_clear_pointer(&request->pasted, g_bytes_unref);
    g_clear_pointer(&request->encoding, g_free);
    g_clear_pointer(&request->picks, g_array_unref);
}

static void request_free(Request *request)
{
    request_clear(request);
    g_free(request);
}

static void preview_free(Preview *preview)
{
    g_clear_pointer(&preview->result, hd_list_result_free);
    g_clear_error(&preview->error);
    hd_list_plan_free(preview->plan);
    g_free(preview);
}

static HdListPlan *open_list(const Request *request, GError **error)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(request->into);
    if (request->pasted)
        return hd_list_plan_parse(rulebook, request->pasted, _("Clipboard"), "UTF-8", NULL, error);
    if (hd_list_is_notes(request->file))
        return hd_list_plan_load_notes(rulebook, request->file, NULL, error);
    g_autofree char *name = hd_file_display_name(request->file);
    g_autoptr(GBytes) bytes = hd_xml_load(request->file, name, HD_MAX_GRIMOIRE_MIB, error);
    return bytes ? hd_list_plan_parse(rulebook, bytes, name, request->encoding, NULL, error) : NULL;
}

static gpointer read_list(gpointer input, HdProgress progress, GError **error)
{
    const Request *request = input;
    HdListPlan *plan = open_list(request, error);
    if (!plan)
        return NULL;
    if (request->header != GUESSED)
        hd_list_plan_set_header(plan, MIN(request->header, (int)plan->rows->len - 1));
    else if (request->pasted && hd_list_plan_name_column(plan) < 0)
        hd_list_plan_set_header(plan, -1);
    if (hd_list_plan_name_column(plan) < 0)
        hd_list_plan_set_use(plan, 0, hd_column_uses_get(plan->uses, HD_USE_NAME));
    for (guint i = 0; i < request->picks->len; i++) {
        Pick pick = g_array_index(request->picks, Pick, i);
        if (pick.column < plan->columns->len && pick.use < plan->uses->all->len)
            hd_list_plan_set_use(plan, pick.column, plan->uses->all->pdata[pick.use]);
    }
    Preview *preview = g_new0(Preview, 1);
    preview->plan = plan;
    preview->result = hd_list_read(plan, request->into, &preview->error);
    return preview;
}

static void show_encoding(HdListDialog *self, const char *encoding)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    guint selected = 0;
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++)
        g_ptr_array_add(names, (gpointer)encodings[i]);
    if (!g_ptr_array_find_with_equal_func(names, encoding, g_str_equal, &selected))
        g_ptr_array_insert(names, 0, (gpointer)encoding);
    hd_picker_show(self->encoding, (const char *const *)names->pdata, selected);
}

static void show_headers(HdListDialog *self, const HdListPlan *plan)
{
    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
    g_strv_builder_add(choices, C_("header", "None"));
    for (guint i = 0; i < MIN(plan->rows->len, MAX(MOST_HEADERS, (guint)(plan->header + 1))); i++) {
        const HdGridRow *row = &g_array_index(plan->rows, HdGridRow, i);
        g_autofree char *cells = g_strjoinv(" · ", row->cells), *start = hd_clean_name(cells, 50);
        g_autofree char *line = g_strdup_printf(_("Line %u"), row->line),
                        *choice = g_strjoin("\n", line, start, NULL);
        g_strv_builder_add(choices, choice);
    }
    g_auto(GStrv) all = g_strv_builder_end(choices);
    hd_picker_show(self->header, (const char *const *)all, (guint)(plan->header + 1));
}

static void start_reading(HdListDialog *self);

static void on_use(HdListDialog *self, guint use, GtkWidget *picker)
{
    int column =
        gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(picker, GTK_TYPE_LIST_BOX_ROW)));
    g_array_append_vals(self->request.picks, &(Pick){(guint)column, use}, 1);
    start_reading(self);
}

/* It has each of its parts as data, under that part's id. */
static GObject *column_row(HdListDialog *self, guint position)
{
    GtkListBoxRow *shown = gtk_list_box_get_row_at_index(self->columns, (int)position);
    if (shown)
        return G_OBJECT(shown);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/heddle/Heddle/ui/list-column.ui");
    GObject *row = gtk_builder_get_object(builder, "row");
    for (const char *const *id = (const char *const[]){"heading", "sample", "picker", NULL}; *id; id++)
        g_object_set_data(row, *id, gtk_builder_get_object(builder, *id));
    g_signal_connect_swapped(g_object_get_data(row, "picker"), "picked", G_CALLBACK(on_use), self);
    gtk_list_box_append(self->columns, GTK_WIDGET(row));
    return row;
}

static void show_columns(HdListDialog *self, const HdListPlan *plan)
{
    const GPtrArray *uses = plan->uses->all;
    g_autofree const char **labels = g_new0(const char *, uses->len + 1);
    for (guint i = 0; i < uses->len; i++)
        labels[i] = ((const HdColumnUse *)uses->pdata[i])->label;
    for (guint i = 0; i < plan->columns->len; i++) {
        const HdListColumn *column = &g_array_index(plan->columns, HdListColumn, i);
        GObject *row = column_row(self, i);
        HdPicker *picker = g_object_get_data(row, "picker");
        g_autofree char *sample = hd_clean_name(column->sample, 80);
        guint selected = 0;
        g_ptr_array_find((GPtrArray *)uses, column->use, &selected);
        hd_label_show(g_object_get_data(row, "heading"), column->heading);
        hd_label_show(g_object_get_data(row, "sample"), sample ? sample : _("Empty"));
        g_object_set(picker, "label", column->heading, NULL);
        hd_picker_show(picker, labels, selected);
    }
}

static void show_plaits(HdListDialog *self, const HdGrimoire *weaves)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->plaits)));)
        gtk_grid_remove(self->plaits, child);
    for (int i = 0; weaves && i < (int)MIN(hd_grimoire_n_weaves(weaves), MOST_PLAITS); i++) {
        const HdWeave *weave = hd_grimoire_weave(weaves, (guint)i);
        g_autoptr(HdSetup) setup = hd_viewpoint_setup((HdViewpoint){0}, weaves, weave, NULL);
        GtkWidget *image = hd_plait_image_new(104, HD_PICTURE_PLAIN);
        hd_plait_image_take_look(HD_PLAIT_IMAGE(image), hd_look_new(setup));
        gtk_grid_attach(self->plaits, image, i % 3, i / 3 * 2, 1, 1);
        gtk_grid_attach(self->plaits,
                        g_object_new(GTK_TYPE_LABEL, "label", weave->name, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 12, "margin-bottom", 6, NULL),
                        i % 3, i / 3 * 2 + 1, 1, 1);
    }
}

/* The file's name is in the title already. `messages` may be NULL. */
static void show_messages(GtkWidget *label, const HdListPlan *plan, const GPtrArray *messages)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint n = messages ? messages->len : 0;
    for (guint i = 0; i < MIN(n, MOST_MESSAGES); i++) {
        const char *message = messages->pdata[i];
        char *rest = NULL;
        g_string_append(text, i > 0 ? "\n" : "");
        if (plan->encoding)
            g_string_append_printf(text, _("Line %u"),
                                   (guint)g_ascii_strtoull(message + strlen(plan->name) + 1, &rest, 10));
        g_string_append(text, rest ? rest : message);
    }
    if (n > MOST_MESSAGES)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               g_dngettext(GETTEXT_PACKAGE, "and %u more", "and %u more", n - MOST_MESSAGES),
                               n - MOST_MESSAGES);
    hd_label_show(label, text->str);
}

static void show_verdict(HdListDialog *self, const HdListResult *result, const GError *error)
{
    guint n = result ? hd_grimoire_n_weaves(result->weaves) : 0, n_bad = result ? result->n_bad_rows : 0;
    g_autofree char *import =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "_Import %u Weave", "_Import %u Weaves", n), n);
    g_autofree char *bad =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u row cannot be read and will be left out",
                                    "%u rows cannot be read and will be left out", n_bad),
                        n_bad);
    gtk_button_set_label(self->import, n > 0 ? import : _("_Import"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->import), n > 0);
    hd_label_show(self->verdict, error ? error->message : n_bad > 0 ? bad : NULL);
}

static void on_read(gpointer owner, gpointer data, const GError *error, gpointer input)
{
    HdListDialog *self = owner;
    g_clear_pointer(&self->preview, preview_free);
    self->preview = data;
    const HdListPlan *plan = data ? self->preview->plan : NULL;
    const HdListResult *result = data ? self->preview->result : NULL;
    const char *encoding = plan ? plan->encoding : self->request.encoding;
    show_encoding(self, encoding ? encoding : *encodings);
    gtk_widget_set_visible(self->header_row, plan && plan->encoding);
    gtk_widget_set_visible(GTK_WIDGET(self->columns), plan != NULL);
    if (plan) {
        show_headers(self, plan);
        show_columns(self, plan);
    }
    hd_list_box_trim(self->columns, plan ? plan->columns->len : 0);
    show_plaits(self, result ? result->weaves : NULL);
    show_messages(self->faults, plan, result ? result->faults : NULL);
    show_messages(self->remarks, plan, result ? result->remarks : NULL);
    show_verdict(self, result, data ? self->preview->error : error);
}

static GtkWidget *window_of(HdListDialog *self)
{
    return GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

static void start_reading(HdListDialog *self)
{
    static const HdJobKind reading = {read_list, on_read, (GDestroyNotify)request_free,
                                      (GDestroyNotify)preview_free};
    const Request *own = &self->request;
    Request *request = g_new(Request, 1);
    *request = (Request){hd_grimoire_ref(hd_document_get_grimoire(hd_document_of(window_of(self)))),
                         own->file ? g_object_ref(own->file) : NULL,
                         own->pasted ? g_bytes_ref(own->pasted) : NULL,
                         g_strdup(own->encoding),
                         own->header,
                         g_array_copy(own->picks)};
    gtk_widget_set_sensitive(GTK_WIDGET(self->import), FALSE);
    hd_job_start(&self->job, &reading, self, request);
}

static void on_encoding(HdListDialog *self, guint position)
{
    g_free(self->request.encoding);
    self->request.encoding = hd_picker_dup_choice(self->encoding, position);
    start_reading(self);
}

static void on_header(HdListDialog *self, guint position)
{
    self->request.header = (int)position - 1;
    g_array_set_size(self->request.picks, 0);
    start_reading(self);
}

static void on_import(HdListDialog *self)
{
    GtkWidget *window = window_of(self);
    g_autoptr(HdGrimoire) weaves = hd_grimoire_ref(self->preview->result->weaves);
    /* The rulebook's file may have changed meanwhile. */
    if (hd_grimoire_rulebook(weaves) !=
        hd_grimoire_rulebook(hd_document_get_grimoire(hd_document_of(window)))) {
        start_reading(self);
        return;
    }
    gtk_window_close(GTK_WINDOW(self));
    hd_ask_to_import(window, weaves, (char *[]){NULL}, FALSE);
}

static void hd_list_dialog_finalize(GObject *object)
{
    HdListDialog *self = HD_LIST_DIALOG(object);
    request_clear(&self->request);
    g_clear_pointer(&self->preview, preview_free);
    G_OBJECT_CLASS(hd_list_dialog_parent_class)->finalize(object);
}

static void hd_list_dialog_class_init(HdListDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_list_dialog_finalize;
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_PANE_TABS);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/list-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, import);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, encoding);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, header);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, encoding_row);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, header_row);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, faults);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, remarks);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, columns);
    gtk_widget_class_bind_template_child(widget_class, HdListDialog, plaits);
    gtk_widget_class_bind_template_callback(widget_class, on_encoding);
    gtk_widget_class_bind_template_callback(widget_class, on_header);
    gtk_widget_class_bind_template_callback(widget_class, on_import);
}

static void hd_list_dialog_init(HdListDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->request = (Request){.header = GUESSED, .picks = g_array_new(FALSE, FALSE, sizeof(Pick))};
}

/* Takes `file` or `pasted`. */
static void present(GtkWidget *window, GFile *file, GBytes *pasted)
{
    HdListDialog *self = g_object_new(HD_TYPE_LIST_DIALOG, "transient-for", window, NULL);
    g_autofree char *name = file ? hd_file_display_name(file) : g_strdup(_("Clipboard"));
    self->request.file = file;
    self->request.pasted = pasted;
    adw_window_title_set_subtitle(self->heading, name);
    gtk_widget_set_visible(self->encoding_row, file && !hd_list_is_notes(file));
    start_reading(self);
    hd_dialog_present(self);
}

gboolean hd_list_dialog_takes(GFile *file)
{
    g_autofree char *name = hd_file_display_name(file);
    return g_regex_match_simple("\\.(csv|tsv|tab|txt|xlsx|ods)$", name, G_REGEX_CASELESS, 0) ||
           hd_list_is_notes(file);
}

void hd_list_dialog_present_file(GtkWidget *window, GFile *file)
{
    present(window, g_object_ref(file), NULL);
}

void hd_list_dialog_present_text(GtkWidget *window, const char *text)
{
    present(window, NULL, g_bytes_new(text, strlen(text)));
}
