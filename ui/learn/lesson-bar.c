#include "lesson-bar.h"

#include <glib/gi18n-lib.h>

#include "course.h"
#include "hidden-numbers.h"
#include "pieces.h"
#include "trial.h"
#include "welcome.h"
#include "wrap-box.h"

struct _HdLessonBar {
    HdView parent_instance;
    HdRulebook *rulebook; /* owns the lesson */
    const HdLesson *lesson;
    const HdLesson *begun; /* the document's, which `lesson` was found by */
    gboolean hides_numbers;
    HdTrial *trial;

    GtkWidget *card, *unfair, *next, *finish;
    GtkLabel *response, *rule, *position, *title, *task, *hint;
    GtkToggleButton *hint_button;
    GtkBox *goals;
};

G_DEFINE_FINAL_TYPE(HdLessonBar, hd_lesson_bar, HD_TYPE_VIEW)

static GtkWidget *goal_new(const char *label)
{
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(box, hd_paragraph_new(label, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(box), "learn-goal");
    return GTK_WIDGET(box);
}

static void show_goal(GtkWidget *child, gboolean met)
{
    GtkWidget *icon = gtk_widget_get_first_child(child);
    g_autofree char *name = g_strdup_printf(met ? _("Met: %s") : _("Not yet: %s"),
                                            gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(child))));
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

static void show_words(GtkLabel *label, const HdGrimoire *grimoire, const char *text)
{
    g_autofree char *shown = hd_hidden_numbers_strip(grimoire, hd_tr(text));
    hd_label_show(label, shown);
}

static void show_lesson(HdLessonBar *self, const HdGrimoire *grimoire)
{
    g_autofree char *hint = hd_hidden_numbers_strip(grimoire, hd_tr(self->lesson->hint));
    show_words(self->title, grimoire, self->lesson->label);
    show_words(self->task, grimoire, self->lesson->task);
    gtk_label_set_text(self->hint, hint ? hint : "");
    gtk_toggle_button_set_active(self->hint_button, FALSE);
    hd_container_empty(self->goals);
    for (guint i = 0; i < self->lesson->goals->len; i++) {
        g_autofree char *label =
            hd_hidden_numbers_strip(grimoire, hd_tr(g_array_index(self->lesson->goals, HdGoal, i).label));
        gtk_box_append(self->goals, goal_new(label ? label : _("A goal in numbers")));
    }
}

static void begin(HdLessonBar *self, HdDocument *document)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    g_clear_pointer(&self->trial, hd_trial_free);
    self->begun = hd_document_get_lesson(document);
    self->hides_numbers = hd_grimoire_hides_numbers(grimoire);
    self->lesson = find_lesson(self->rulebook, self->begun);
    self->trial = self->lesson ? hd_trial_new(self->rulebook, self->lesson, NULL) : NULL;
    gtk_widget_set_visible(self->card, self->trial != NULL);
    if (self->trial)
        show_lesson(self, grimoire);
}

/* Lessons and riddles are counted apart. */
static char *position_text(HdLessonBar *self, gboolean passed, gboolean last)
{
    guint number = 0, n = 0;
    for (guint i = 0; i < self->rulebook->lessons->len; i++) {
        const HdLesson *lesson = self->rulebook->lessons->pdata[i];
        n += lesson->is_riddle == self->lesson->is_riddle;
        number = lesson == self->lesson ? n : number;
    }
    g_autofree char *position =
        g_strdup_printf(self->lesson->is_riddle ? _("Riddle %u of %u") : _("Lesson %u of %u"), number, n);
    return g_strjoin(" · ", position,
                     last     ? _("solved, and that is all of them")
                     : passed ? _("solved")
                              : NULL,
                     NULL);
}

static void show_verdict(HdLessonBar *self, const HdSetup *setup)
{
    HdTrialVerdict verdict = hd_trial_judge(self->trial, setup);
    gboolean passed = verdict == HD_TRIAL_PASSED;
    if (passed)
        hd_lesson_mark_done(self->rulebook, self->lesson);
    const HdLesson *next = passed ? hd_course_next(setup->grimoire, self->lesson) : NULL;
    g_autofree char *position = position_text(self, passed, passed && !next);
    g_autofree char *response = verdict == HD_TRIAL_OPEN ? hd_lesson_respond(self->lesson, setup) : NULL;
    g_autofree char *rule =
        passed ? hd_hidden_numbers_strip(setup->grimoire, hd_tr(self->lesson->rule)) : NULL;
    g_autofree char *named = rule ? g_strdup_printf(_("The rule: %s"), rule) : NULL;
    gtk_label_set_text(self->position, position);
    hd_label_show(self->response, response);
    hd_label_show(self->rule, named);
    hd_widget_set_class(self->card, "passed", passed);
    gtk_widget_set_visible(self->unfair, verdict == HD_TRIAL_UNFAIR);
    gtk_button_set_label(GTK_BUTTON(self->next),
                         next && next->is_riddle ? _("Next Riddle") : _("Next Lesson"));
    gtk_widget_set_visible(self->next, next != NULL);
    gtk_widget_set_visible(self->finish, passed && !next);
    gtk_widget_set_visible(GTK_WIDGET(self->hint_button), !passed && *gtk_label_get_text(self->hint));
    if (passed)
        gtk_toggle_button_set_active(self->hint_button, FALSE);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdLessonBar *self = HD_LESSON_BAR(view);
    const HdSetup *shown = hd_document_get_shown(document);
    if (hd_follow_rulebook(&self->rulebook, document) || self->begun != hd_document_get_lesson(document) ||
        self->hides_numbers != hd_grimoire_hides_numbers(shown->grimoire))
        begin(self, document);
    if (!self->trial)
        return;
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->goals));
    for (guint i = 0; child; i++, child = gtk_widget_get_next_sibling(child))
        show_goal(child, hd_goal_is_met(&g_array_index(self->lesson->goals, HdGoal, i), shown));
    /* The goals follow a drag, but only an edit that is made can solve the lesson. */
    if (!hd_document_get_preview(document))
        show_verdict(self, shown);
}

static void on_next(HdLessonBar *self)
{
    const HdLesson *next =
        hd_course_next(hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self))), self->lesson);
    if (next)
        hd_lesson_open(GTK_WIDGET(self), next);
}

static void on_start_over(HdLessonBar *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    const HdSetup *start = hd_trial_start(self->trial);
    hd_document_edit(document, hd_grimoire_set_hides_numbers(start->grimoire, self->hides_numbers),
                     _("Start Over"));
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
    HD_VIEW_CLASS(klass)->shows_preview = TRUE;
    g_type_ensure(HD_TYPE_WELCOME);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/lesson-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, card);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, unfair);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, next);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, finish);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, response);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, rule);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, position);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, title);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, task);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, hint);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, hint_button);
    gtk_widget_class_bind_template_child(widget_class, HdLessonBar, goals);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
    gtk_widget_class_bind_template_callback(widget_class, on_start_over);
    gtk_widget_class_bind_template_callback(widget_class, on_put_back);
}

static void hd_lesson_bar_init(HdLessonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
