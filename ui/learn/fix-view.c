#include "fix-view.h"

#include <glib/gi18n-lib.h>

#include "fixes.h"
#include "format.h"
#include "job.h"
#include "panels.h"
#include "pieces.h"
#include "trial.h"
#include "turn-box.h"

enum { LEAST_ROW = 440 /* pixels, under which a fix's chance and button go below its words */ };

struct _HdFixView {
    HdView parent_instance;
    int aim; /* a position in hd_fix_aims; -1 until the weave has been read */
    HdJob *search;
    HdFixes *fixes;
    GtkToggleButton *aim_buttons[G_N_ELEMENTS(hd_fix_aims)];

    AdwWindowTitle *title;
    GtkLabel *now, *verdict;
    GtkBox *aims;
    GtkStack *stack;
    GtkListBox *list;
    AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE(HdFixView, hd_fix_view, HD_TYPE_VIEW)

/* `chosen` is a fix's row, or its button. */
static void on_apply(HdFixView *self, GtkWidget *chosen)
{
    GtkWidget *row = gtk_widget_get_ancestor(chosen, GTK_TYPE_LIST_BOX_ROW);
    const HdFix *fix = self->fixes->fixes->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
    g_autoptr(HdDocument) document = g_object_ref(hd_view_get_document(HD_VIEW(self)));
    g_autofree char *words = g_strjoinv(" · ", fix->words);
    g_autofree char *title = g_strdup(adw_window_title_get_title(self->title));
    HdGrimoire *next = hd_setup_commit(fix->setup);
    /* After a step that only comes nearer, the dialog stays to search on from there. */
    if (self->fixes->verdict == HD_FIXES_REACH)
        hd_close_window_of(self);
    hd_document_edit(document, next, title);
    hd_document_toast_undo(document, words);
}

static GtkWidget *sides_new(HdSide sides)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "valign",
                               GTK_ALIGN_CENTER, NULL);
    if (sides & HD_SIDE_WEAVE)
        gtk_box_append(box, hd_badge_new(_("Weave"), "weave"));
    if (sides & HD_SIDE_SCENE)
        gtk_box_append(box, hd_badge_new(_("Scene"), "scene"));
    if (sides & HD_SIDE_CASTER)
        gtk_box_append(box, hd_badge_new(_("Caster"), "caster"));
    return GTK_WIDGET(box);
}

static char *price_text(const HdFix *fix)
{
    if (fix->reading->n_blockers)
        return g_strdup_printf(_("Still blocked: %s"), fix->reading->blockers[0].message);
    g_autofree char *cost = hd_cost_text(fix->setup);
    g_autofree char *drain = hd_format_mean(fix->reading->drain.mean);
    return g_strdup_printf(fix->reading->drain.n > 1 ? _("%s · %s: %s on average") : _("%s · %s: %s"), cost,
                           hd_tr(fix->reading->rulebook->drain->label), drain);
}

/* An outcome that the rulebook sets beside success goes under it. */
static GtkWidget *chance_new(const HdReading *reading)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, "margin-end", 6, NULL);
    g_autofree char *chance = hd_format_chance(reading->success, 1);
    g_auto(GStrv) beside = hd_beside_texts(reading, 1);
    for (guint i = 0; i <= g_strv_length(beside); i++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", i ? beside[i - 1] : chance, "xalign", 1.0, NULL);
        gtk_widget_add_css_class(label, i ? "caption" : "learn-chance");
        gtk_box_append(box, label);
    }
    return GTK_WIDGET(box);
}

static GtkWidget *fix_row_new(HdFixView *self, const HdFix *fix, GtkSizeGroup *sides_width)
{
    g_autofree char *words = g_strjoinv("\n", fix->words);
    g_autofree char *price = price_text(fix);
    GtkBox *told = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(told, hd_text_label_new(NULL));
    gtk_box_append(told, hd_text_label_new("meaning"));
    hd_label_show(gtk_widget_get_first_child(GTK_WIDGET(told)), words);
    hd_label_show(gtk_widget_get_last_child(GTK_WIDGET(told)), price);
    GtkBox *change = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *sides = sides_new(fix->sides);
    gtk_size_group_add_widget(sides_width, sides);
    gtk_box_append(change, sides);
    gtk_box_append(change, GTK_WIDGET(told));

    GtkBox *offer = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);
    if (!fix->reading->n_blockers)
        gtk_box_append(offer, chance_new(fix->reading));
    GtkWidget *apply = g_object_new(GTK_TYPE_BUTTON, "label", _("Apply"), "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(apply, "clicked", G_CALLBACK(on_apply), self);
    gtk_box_append(offer, apply);

    GtkWidget *both = g_object_new(HD_TYPE_TURN_BOX, "spacing", 6, "turns-below", LEAST_ROW, NULL);
    gtk_widget_set_parent(GTK_WIDGET(change), both);
    gtk_widget_set_parent(GTK_WIDGET(offer), both);
    gtk_widget_add_css_class(both, "learn-step");
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", both, NULL);
    hd_widget_set_label(row, words);
    return row;
}

static void show_status(HdFixView *self, const char *icon, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_object_set(self->status, "icon-name", icon, "title", title, "description", markup, NULL);
    gtk_stack_set_visible_child_name(self->stack, "status");
}

static void show_fixes(HdFixView *self)
{
    const HdFixes *fixes = self->fixes;
    if (fixes->verdict == HD_FIXES_NEEDLESS) {
        show_status(self, "emblem-ok-symbolic", _("Nothing to Change"),
                    _("The weave meets this aim as it is."));
        return;
    }
    if (fixes->verdict == HD_FIXES_NONE) {
        show_status(
            self, "dialog-question-symbolic", _("No Small Change Helps"),
            _("No change of one thing or two brings the weave any nearer. Try a lower aim, or another "
              "caster."));
        return;
    }
    g_autoptr(GtkSizeGroup) sides_width = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (guint i = 0; i < fixes->fixes->len; i++)
        gtk_list_box_append(self->list, fix_row_new(self, fixes->fixes->pdata[i], sides_width));
    gtk_label_set_text(self->verdict,
                       fixes->verdict == HD_FIXES_REACH
                           ? _("Any one of these is enough. Changes to the weave and the scene come first.")
                           : _("Two changes are not enough, but each of these comes nearer. "
                               "Apply one, and the search goes on from there."));
    gtk_stack_set_visible_child_name(self->stack, "fixes");
}

/* A lesson would only ask the player to put back a stronger caster, so it does not offer one. */
static void keep_to_lesson(HdFixes *fixes, const HdLesson *lesson)
{
    g_autoptr(HdTrial) trial = hd_trial_new(hd_grimoire_rulebook(fixes->setup->grimoire), lesson, NULL);
    for (guint i = fixes->fixes->len; trial && i-- > 0;) {
        if (hd_trial_allows(trial, fixes->setup, ((HdFix *)fixes->fixes->pdata[i])->setup))
            continue;
        g_ptr_array_remove_index(fixes->fixes, i);
        if (fixes->fixes->len == 0)
            fixes->verdict = HD_FIXES_NONE;
    }
}

typedef struct {
    HdSetup *setup;
    double chance;
} Search;

static void search_free(gpointer search)
{
    hd_setup_free(((Search *)search)->setup);
    g_free(search);
}

static gpointer find(gpointer input, HdProgress progress, GError **error)
{
    const Search *search = input;
    return hd_fixes_search(search->setup, search->chance, progress.cancellable, error);
}

static void on_found(gpointer owner, gpointer fixes, const GError *error, gpointer input)
{
    HdFixView *self = owner;
    const HdLesson *lesson = hd_document_get_lesson(hd_view_get_document(HD_VIEW(self)));
    self->fixes = fixes;
    if (fixes && lesson)
        keep_to_lesson(fixes, lesson);
    if (fixes)
        show_fixes(self);
    else
        show_status(self, "dialog-warning-symbolic", _("The Weave Cannot Be Read"), error->message);
}

static void search(HdFixView *self)
{
    static const HdJobKind finding = {find, on_found, search_free, (GDestroyNotify)hd_fixes_free};
    Search asked = {hd_setup_copy(hd_document_get_setup(hd_view_get_document(HD_VIEW(self)))),
                    hd_fix_aims[self->aim]};
    hd_container_empty(self->list);
    g_clear_pointer(&self->fixes, hd_fixes_free);
    gtk_stack_set_visible_child_name(self->stack, "searching");
    hd_job_start(&self->search, &finding, self, g_memdup2(&asked, sizeof asked));
}

static void on_aim_toggled(HdFixView *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button) || hd_view_is_refreshing(HD_VIEW(self)))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(self->aim_buttons); i++)
        if (self->aim_buttons[i] == button)
            self->aim = (int)i;
    search(self);
}

static char *state_text(const HdReading *reading)
{
    g_autofree char *chance = hd_success_text(reading, 1);
    if (!reading->n_blockers)
        return g_strdup_printf(_("As it stands, its chance of success is %s."), chance);
    return hd_blockers_text(reading, " · ");
}

static void refresh(HdView *view, HdDocument *document)
{
    HdFixView *self = HD_FIX_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_autofree char *state = reading ? state_text(reading) : NULL;
    g_autofree char *subtitle = hd_cast_title(setup);
    adw_window_title_set_subtitle(self->title, subtitle);
    hd_label_show(self->now, state);
    hd_widget_set_class(self->now, "error", reading && reading->n_blockers);
    if (self->aim < 0) {
        self->aim = reading ? (int)hd_fix_first_aim(reading) : 0;
        const char *title = reading && !reading->n_blockers ? _("Make It Safer") : _("Make It Castable");
        adw_window_title_set_title(self->title, title);
        gtk_window_set_title(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), title);
    }
    gtk_toggle_button_set_active(self->aim_buttons[self->aim], TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->aim_buttons[self->aim]));
    search(self);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&HD_FIX_VIEW(object)->fixes, hd_fixes_free);
    G_OBJECT_CLASS(hd_fix_view_parent_class)->dispose(object);
}

static void hd_fix_view_class_init(HdFixViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/fix-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdFixView, title);
    gtk_widget_class_bind_template_child(widget_class, HdFixView, now);
    gtk_widget_class_bind_template_child(widget_class, HdFixView, verdict);
    gtk_widget_class_bind_template_child(widget_class, HdFixView, aims);
    gtk_widget_class_bind_template_child(widget_class, HdFixView, stack);
    gtk_widget_class_bind_template_child(widget_class, HdFixView, list);
    gtk_widget_class_bind_template_child(widget_class, HdFixView, status);
}

static void hd_fix_view_init(HdFixView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_apply), self);
    self->aim = -1;
    for (guint i = 0; i < G_N_ELEMENTS(self->aim_buttons); i++) {
        g_autofree char *chance = hd_format_chance(hd_fix_aims[i], 0);
        self->aim_buttons[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", i ? chance : _("Castable"),
                                            "group", i ? self->aim_buttons[0] : NULL, "hexpand", TRUE, NULL);
        g_signal_connect_swapped(self->aim_buttons[i], "toggled", G_CALLBACK(on_aim_toggled), self);
        gtk_box_append(self->aims, GTK_WIDGET(self->aim_buttons[i]));
    }
}
