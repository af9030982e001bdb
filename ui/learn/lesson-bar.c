#include "lesson-bar.h"

#include <glib/gi18n-lib.h>

#include "course.h"
#include "pieces.h"
#include "settings.h"
#include "trial.h"
#include "wrap-box.h"

struct _HdLessonBar {
    HdView parent_instance;
    HdRulebook *rulebook; /* owns the lesson */
    const HdLesson *lesson;
    HdTrial *trial;

    GtkWidget *offer, *card, *unfair, *next, *finish;
    GtkLabel *invitation, *position, *title, *task, *hint;
    GtkToggleButton *hint_button;
    GtkBox *goals;
};

G_DEFINE_FINAL_TYPE(HdLessonBar, hd_lesson_bar, HD_TYPE_VIEW)

static GtkWidget *goal_new(const HdGoal *goal)
{
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(box, hd_paragraph_new(hd_tr(goal->label), NULL));
    gtk_widget_add_css_class(GTK_WIDGET(box), "learn-goal");
    return GTK_WIDGET(box);
}

static void show_goal(GtkWidget *child, const HdGoal *goal, gboolean met)
{
    GtkWidget *icon = gtk_widget_get_first_child(child);
    g_autofree char *name = g_strdup_printf(met ? _("Met: %s") : _("Not yet: %s"), hd_tr(goal->label));
    gtk_image_set_from_icon_name(GTK_IMAGE(icon), met ? "emblem-ok-symbolic" : "radio-symbolic");
    hd_widget_set_class(child, "met", met);
    hd_widget_set_label(child, name);
}

/* The document's lesson as its present rulebook has it, for that may have been read again. */
static const HdLesson *find_lesson(const HdRulebook *rulebook, const HdLesson *lesson)
{
    for (guint i = 0; lesson && i < rulebook->lessons->len; i++)
        if (g_str_equal(((HdLesson *)rulebook->lessons->pdata[i])->id, lesson->id))
            return rulebook->lessons->pdata[i];
    return NULL;
}

static void show_lesson(HdLessonBar *self)
{
    gtk_label_set_text(self->title, hd_tr(self->lesson->label));
    hd_label_show(self->task, hd_tr(self->lesson->task));
    gtk_label_set_text(self->hint, self->lesson->hint ? hd_tr(self->lesson->hint) : "");
    hd_container_empty(self->goals);
    for (guint i = 0; i < self->lesson->goals->len; i++)
        gtk_box_append(self->goals, goal_new(&g_array_index(self->lesson->goals, HdGoal, i)));
}

static void offer_once(HdLessonBar *self)
{
    const HdLesson *first = hd_course_next(self->rulebook, NULL);
    gboolean offers = first && !g_settings_get_boolean(hd_settings(), "first-lesson-offered");
    gtk_widget_set_visible(self->offer, offers);
    if (!offers)
        return;
    g_autofree char *text = g_strdup_printf(_("New to weaving? Try a short lesson: %s"), hd_tr(first->label));
    gtk_label_set_text(self->invitation, text);
    g_settings_set_boolean(hd_settings(), "first-lesson-offered", TRUE);
}

static void begin(HdLessonBar *self, const HdLesson *lesson)
{
    g_clear_pointer(&self->trial, hd_trial_free);
    self->lesson = find_lesson(self->rulebook, lesson);
    self->trial = self->lesson ? hd_trial_new(self->rulebook, self->lesson, NULL) : NULL;
    gtk_widget_set_visible(self->card, self->trial != NULL);
    if (self->trial)
        show_lesson(self);
    else
        offer_once(self);
}

static void show_verdict(HdLessonBar *self, HdTrialVerdict verdict)
{
    gboolean passed = verdict == HD_TRIAL_PASSED;
    if (passed)
        hd_lesson_mark_done(self->rulebook, self->lesson);
    gboolean last = passed && !hd_course_next(self->rulebook, self->lesson);
    guint index = 0;
    g_ptr_array_find(self->rulebook->lessons, self->lesson, &index);
    g_autofree char *position = g_strdup_printf(last ? _("Lesson %u of %u · solved, and that is all of them")
                                                : passed ? _("Lesson %u of %u · solved")
                                                         : _("Lesson %u of %u"),
                                                index + 1, self->rulebook->lessons->len);
    gtk_label_set_text(self->position, position);
    hd_widget_set_class(self->card, "passed", passed);
    gtk_widget_set_visible(self->unfair, verdict == HD_TRIAL_UNFAIR);
    gtk_widget_set_visible(self->next, passed && !last);
    gtk_widget_set_visible(self->finish, last);
    gtk_widget_set_visible(GTK_WIDGET(self->hint_button), !passed && self->lesson->hint);
    if (passed)
        gtk_toggle_button_set_active(self->hint_button, FALSE);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdLessonBar *self = HD_LESSON_BAR(view);
    const HdSetup *shown = hd_document_get_shown(document);
    if (hd_follow_rulebook(&self->rulebook, document))
        begin(self, hd_document_get_lesson(document));
    if (!self->trial)
        return;
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->goals));
    for (guint i = 0; child; i++, child = gtk_widget_get_next_sibling(child)) {
        const HdGoal *goal = &g_array_index(self->lesson->goals, HdGoal, i);
        show_goal(child, goal, hd_goal_is_met(goal, shown));
    }
    /* The goals follow a drag, but only an edit that is made can solve the lesson. */
    if (!hd_document_get_preview(document))
        show_verdict(self, hd_trial_judge(self->trial, shown));
}

static void on_dismiss(HdLessonBar *self)
{
    gtk_widget_hide(self->offer);
}

static void on_next(HdLessonBar *self)
{
    const HdLesson *next = hd_course_next(self->rulebook, self->lesson);
    gtk_widget_hide(self->offer);
    if (next)
        hd_lesson_open(GTK_WIDGET(self), next);
}

static void on_start_over(HdLessonBar *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    const HdSetup *start = hd_trial_start(self->trial);
    hd_document_edit(document, hd_grimoire_ref(start->grimoire), _("Start Over"));
    hd_document_select(document, start->weave->id);
}

static void on_put_back(HdLessonBar *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    g_autoptr(HdSetup) fair = hd_trial_put_back(self->trial, hd_document_get_setup(document));
    hd_document_edit(document, hd_grimoire_ref(fair->grimoire), _("Put Back"));
}

static void finalize(GObject *object)
{
    HdLessonBar *self = HD_LESSON_BAR(object);
    g_clear_pointer(&self->trial, hd_trial_free);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_lesson_bar_parent_class)->finalize(object);
}

static void hd_lesson_bar_class_init(HdLessonBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/lesson-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, offer);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, card);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, unfair);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, next);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, finish);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, invitation);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, position);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, title);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, task);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, hint);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, hint_button);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, goals);
    gtk_widget_class_bind_template_callback(widget_class, on_dismiss);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
    gtk_widget_class_bind_template_callback(widget_class, on_start_over);
    gtk_widget_class_bind_template_callback(widget_class, on_put_back);
}

static void hd_lesson_bar_init(HdLessonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
