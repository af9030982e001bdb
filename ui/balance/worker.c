#include "worker.h"

#include <glib/gi18n-lib.h>

/* How long an answer may take before anything is said about it. */
enum { PATIENCE_MS = 300 };

typedef struct {
    HdBalanceQuestion question;
    const HdJob *job;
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
    Request *request;          /* NULL once it is answered */
    GCancellable *cancellable; /* NULL unless it is being worked on */
    guint patience;
};

G_DEFINE_FINAL_TYPE(HdWorker, hd_worker, ADW_TYPE_BIN)

static void clear_request(gpointer data)
{
    Request *request = data;
    g_clear_pointer(&request->question.setup, hd_setup_free);
    g_clear_pointer(&request->question.other, hd_setup_free);
    g_free(request->question.options);
}

static void release_request(gpointer request)
{
    g_atomic_rc_box_release_full(request, clear_request);
}

static void show_notice(HdWorker *self, gboolean shown)
{
    gboolean working = self->cancellable != NULL;
    g_clear_handle_id(&self->patience, g_source_remove);
    gtk_widget_set_visible(self->notice, shown);
    gtk_widget_set_opacity(GTK_WIDGET(self->stack), shown ? 0.35 : 1);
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

static void stop(HdWorker *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void finish(HdWorker *self, const char *child)
{
    stop(self);
    g_clear_pointer(&self->request, release_request);
    show_notice(self, FALSE);
    gtk_stack_set_visible_child_name(self->stack, child);
}

void hd_worker_say(HdWorker *self, const char *title, const char *text)
{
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

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Request *request = data;
    GError *error = NULL;
    gpointer answer = request->job->work(&request->question, cancellable, &error);
    if (answer)
        g_task_return_pointer(task, answer, request->job->free_answer);
    else
        g_task_return_error(task, error);
}

/* The task holds no reference, which its thread might be the last to drop. A worker that goes cancels it. */
static void on_answered(GObject *source, GAsyncResult *result, gpointer data)
{
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    HdWorker *self = data;
    const HdJob *job = self->request->job;
    g_autoptr(GError) error = NULL;
    gpointer answer = g_task_propagate_pointer(G_TASK(result), &error);
    if (!answer) {
        hd_worker_say(self, _("This Cannot Be Worked Out"), error->message);
        return;
    }
    finish(self, "content");
    job->show(self->page, answer);
}

static void start(HdWorker *self)
{
    self->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_answered, self);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self->request), release_request);
    g_task_run_in_thread(task, work);
    if (gtk_widget_get_visible(self->notice))
        show_notice(self, TRUE);
    else if (!self->patience)
        self->patience = g_timeout_add_once(PATIENCE_MS, on_patience_lost, self);
}

void hd_worker_ask(HdWorker *self, const HdJob *job, gpointer page, const HdSetup *setup,
                   const HdSetup *other, gconstpointer options, gsize options_size)
{
    stop(self);
    g_clear_pointer(&self->request, release_request);
    self->page = page;
    self->request = g_atomic_rc_box_new(Request);
    *self->request = (Request){
        {hd_setup_copy(setup), other ? hd_setup_copy(other) : NULL, g_memdup2(options, options_size)}, job};
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        start(self);
}

gboolean hd_worker_is_done(HdWorker *self)
{
    return self->request == NULL;
}

static void on_clicked(HdWorker *self)
{
    if (self->cancellable)
        stop(self);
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
    stop(HD_WORKER(widget));
    g_clear_handle_id(&HD_WORKER(widget)->patience, g_source_remove);
    GTK_WIDGET_CLASS(hd_worker_parent_class)->unmap(widget);
}

static void hd_worker_finalize(GObject *object)
{
    g_clear_pointer(&HD_WORKER(object)->request, release_request);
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
