#include "worker.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "job.h"

/* How long an answer may take before anything is said about it. */
enum { PATIENCE_MS = 300 };

typedef struct {
    HdBalanceQuestion question;
    const HdBalanceJob *job;
    gsize options_size;
} Request;

struct _HdWorker {
    AdwBin parent_instance;
    GtkStack *stack;
    AdwBin *holder;
    GtkLabel *title, *text, *state;
    GtkWidget *notice;
    GtkSpinner *spinner;
    GtkButton *button;

    gpointer page;
    Request *request; /* NULL once it is answered */
    Request *last;
    HdJob *running;
    guint patience;
};

G_DEFINE_FINAL_TYPE(HdWorker, hd_worker, ADW_TYPE_BIN)

static void clear_request(gpointer data)
{
    Request *request = data;
    g_clear_pointer(&request->question.setup, hd_setup_free);
    g_clear_pointer(&request->question.others, g_ptr_array_unref);
    g_free(request->question.options);
}

static void release_request(gpointer request)
{
    g_rc_box_release_full(request, clear_request);
}

static void show_notice(HdWorker *self, gboolean shown)
{
    gboolean working = self->running != NULL;
    g_clear_handle_id(&self->patience, g_source_remove);
    gtk_widget_set_visible(self->notice, shown);
    /* An old answer shows faintly behind the notice; a message would only be half covered by it. */
    double faint = gtk_stack_get_visible_child(self->stack) == GTK_WIDGET(self->holder) ? 0.35 : 0;
    gtk_widget_set_opacity(GTK_WIDGET(self->stack), shown ? faint : 1);
    gtk_widget_set_visible(GTK_WIDGET(self->spinner), working);
    gtk_spinner_set_spinning(self->spinner, shown && working);
    gtk_label_set_text(self->state, working ? _("Working it out…") : _("Stopped"));
    gtk_button_set_label(self->button, working ? _("Stop") : _("Start Again"));
}

static void on_patience_lost(gpointer data)
{
    HdWorker *self = data;
    self->patience = 0;
    show_notice(self, TRUE);
}

static void finish(HdWorker *self, const char *child)
{
    hd_job_drop(&self->running);
    g_clear_pointer(&self->request, release_request);
    show_notice(self, FALSE);
    gtk_stack_set_visible_child_name(self->stack, child);
}

void hd_worker_say(HdWorker *self, const char *title, const char *text)
{
    g_clear_pointer(&self->last, release_request);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->text, text);
    finish(self, "message");
}

gboolean hd_worker_lacks_weaves(HdWorker *self, const HdSetup *setup)
{
    gboolean lacks = hd_grimoire_n_weaves(setup->grimoire) == 0;
    if (lacks)
        hd_worker_say(self, _("No Weaves Yet"), _("Make a weave, and its figures will be charted here."));
    return lacks;
}

static gpointer work(gpointer input, HdProgress progress, GError **error)
{
    const Request *request = input;
    return request->job->work(&request->question, progress, error);
}

static void on_answered(gpointer owner, gpointer answer, const GError *error, gpointer request)
{
    HdWorker *self = owner;
    if (!answer) {
        hd_worker_say(self, _("This Cannot Be Worked Out"), error->message);
        return;
    }
    finish(self, "content");
    ((const Request *)request)->job->show(self->page, answer);
}

static void on_progress(gpointer owner, double share, gpointer request)
{
    g_autofree char *percent = hd_format_chance(CLAMP(share, 0.01, 0.99), 0);
    g_autofree char *text = g_strconcat(_("Working it out…"), " ", percent, NULL);
    if (share > 0)
        gtk_label_set_text(HD_WORKER(owner)->state, text);
}

static void start(HdWorker *self)
{
    HdJobKind kind = {work, on_answered, release_request, self->request->job->free_answer, on_progress};
    hd_job_start(&self->running, &kind, self, g_rc_box_acquire(self->request));
    if (gtk_widget_get_visible(self->notice))
        show_notice(self, TRUE);
    else if (!self->patience)
        self->patience = g_timeout_add_once(PATIENCE_MS, on_patience_lost, self);
}

void hd_worker_ask(HdWorker *self, const HdBalanceJob *job, gpointer page, const HdSetup *setup,
                   GPtrArray *others, gconstpointer options, gsize options_size)
{
    const Request *last = self->last;
    if (job->ignores_selection && last && last->question.setup->grimoire == setup->grimoire &&
        last->options_size == options_size && memcmp(last->question.options, options, options_size) == 0)
        return;
    g_clear_pointer(&self->last, release_request);
    hd_job_drop(&self->running);
    g_clear_pointer(&self->request, release_request);
    self->page = page;
    self->request = g_rc_box_new(Request);
    *self->request = (Request){
        {hd_setup_copy(setup), others ? g_ptr_array_ref(others) : NULL, g_memdup2(options, options_size)},
        job,
        options_size};
    self->last = g_rc_box_acquire(self->request);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        start(self);
}

gboolean hd_worker_is_done(HdWorker *self)
{
    return self->request == NULL;
}

static void on_clicked(HdWorker *self)
{
    if (self->running)
        hd_job_drop(&self->running);
    else if (self->request)
        start(self);
    show_notice(self, self->request != NULL);
}

static void hd_worker_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hd_worker_parent_class)->map(widget);
    if (HD_WORKER(widget)->request)
        start(HD_WORKER(widget));
}

static void hd_worker_unmap(GtkWidget *widget)
{
    hd_job_drop(&HD_WORKER(widget)->running);
    g_clear_handle_id(&HD_WORKER(widget)->patience, g_source_remove);
    GTK_WIDGET_CLASS(hd_worker_parent_class)->unmap(widget);
}

static void hd_worker_finalize(GObject *object)
{
    g_clear_pointer(&HD_WORKER(object)->request, release_request);
    g_clear_pointer(&HD_WORKER(object)->last, release_request);
    G_OBJECT_CLASS(hd_worker_parent_class)->finalize(object);
}

static void hd_worker_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    adw_bin_set_child(HD_WORKER(object)->holder, g_value_get_object(value));
}

static void hd_worker_class_init(HdWorkerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->finalize = hd_worker_finalize;
    object_class->set_property = hd_worker_set_property;
    widget_class->map = hd_worker_map;
    widget_class->unmap = hd_worker_unmap;
    g_object_class_install_property(object_class, 1,
                                    g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/worker.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWorker, stack);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, holder);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, title);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, text);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, state);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, notice);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, spinner);
    gtk_widget_class_bind_template_child(widget_class, HdWorker, button);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void hd_worker_init(HdWorker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
