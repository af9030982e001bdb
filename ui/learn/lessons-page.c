#include "lessons-page.h"

#include <glib/gi18n-lib.h>

#include "course.h"
#include "pieces.h"
#include "settings.h"
#include "trial.h"

struct _HdLessonsPage {
    HdView parent_instance;
    HdRulebook *rulebook;

    GtkStack *stack;
    GtkProgressBar *progress;
    GtkLabel *count;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(HdLessonsPage, hd_lessons_page, HD_TYPE_VIEW)

static void open_lesson(GtkWidget *widget, const char *action, GVariant *index)
{
    hd_lesson_open(widget, HD_LESSONS_PAGE(widget)->rulebook->lessons->pdata[g_variant_get_uint32(index)]);
}

static GtkWidget *lesson_row_new(HdRulebook *rulebook, guint index)
{
    const HdLesson *lesson = rulebook->lessons->pdata[index];
    gboolean done = hd_lesson_is_done(rulebook, lesson);
    g_autoptr(HdTrial) trial = hd_trial_new(rulebook, lesson, NULL);
    /* Translators: a lesson's number, then its name */
    g_autofree char *title = g_strdup_printf(_("%u. %s"), index + 1, hd_tr(lesson->label));
    AdwActionRow *row = hd_plain_row_new(title, hd_tr(lesson->task));
    gtk_widget_add_css_class(GTK_WIDGET(row), "learn-lesson");
    if (trial)
        adw_action_row_add_prefix(row, hd_emblem_new(hd_trial_solution(trial), 64, HD_PICTURE_SMALL));
    if (done)
        adw_action_row_add_suffix(row, hd_badge_new(_("Solved"), "solved"));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", done ? _("Again") : _("Start"), "valign",
                                     GTK_ALIGN_CENTER, "width-request", 84, NULL);
    hd_widget_set_class(button, "suggested-action", lesson == hd_course_next(rulebook, NULL));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "lessons.open");
    adw_action_row_add_suffix(row, button);
    adw_action_row_set_activatable_widget(row, button);
    return GTK_WIDGET(row);
}

static void show(HdLessonsPage *self)
{
    if (!self->rulebook)
        return;
    guint n = self->rulebook->lessons->len, done = hd_course_count_done(self->rulebook);
    g_autofree char *count = g_strdup_printf(_("%u of %u solved"), done, n);
    gtk_stack_set_visible_child_name(self->stack, n ? "lessons" : "none");
    gtk_label_set_text(self->count, count);
    gtk_progress_bar_set_fraction(self->progress, (double)done / MAX(n, 1));
    hd_container_empty(self->list);
    for (guint i = 0; i < n; i++)
        gtk_list_box_append(self->list, lesson_row_new(self->rulebook, i));
}

static void refresh(HdView *view, HdDocument *document)
{
    HdLessonsPage *self = HD_LESSONS_PAGE(view);
    if (hd_follow_rulebook(&self->rulebook, document))
        show(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&HD_LESSONS_PAGE(object)->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_lessons_page_parent_class)->finalize(object);
}

static void hd_lessons_page_class_init(HdLessonsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/lessons-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, progress);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, count);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, list);
    gtk_widget_class_install_action(widget_class, "lessons.open", "u", open_lesson);
}

static void hd_lessons_page_init(HdLessonsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(hd_settings(), "changed::lessons-done", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
}
