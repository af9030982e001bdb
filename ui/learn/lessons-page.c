#include "lessons-page.h"

#include <glib/gi18n-lib.h>

#include "course.h"
#include "hidden-numbers.h"
#include "pieces.h"
#include "settings.h"
#include "trial.h"
#include "wrap-box.h"

struct _HdLessonsPage {
    HdView parent_instance;
    HdGrimoire *grimoire; /* what the rows were made for */

    GtkStack *stack;
    GtkProgressBar *progress;
    GtkLabel *count;
    GtkListBox *lessons, *riddles;
    GtkWidget *left_out, *lessons_section, *riddles_section;
};

G_DEFINE_FINAL_TYPE(HdLessonsPage, hd_lessons_page, HD_TYPE_VIEW)

static void open_lesson(GtkWidget *widget, const char *action, GVariant *index)
{
    hd_lesson_open(
        widget,
        hd_grimoire_rulebook(HD_LESSONS_PAGE(widget)->grimoire)->lessons->pdata[g_variant_get_uint32(index)]);
}

/* An unsolved riddle's picture would give it away. */
static GtkWidget *picture_new(HdRulebook *rulebook, const HdLesson *lesson, gboolean done)
{
    enum { SIZE = 48 };
    g_autoptr(HdTrial) trial = done || !lesson->is_riddle ? hd_trial_new(rulebook, lesson, NULL) : NULL;
    if (trial)
        return hd_emblem_new(hd_trial_solution(trial), SIZE, HD_PICTURE_SMALL);
    GtkWidget *query = g_object_new(GTK_TYPE_LABEL, "label", "?", "width-request", SIZE, "height-request",
                                    SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(query, "learn-query");
    return query;
}

static GtkWidget *lesson_row_new(const HdGrimoire *grimoire, guint index)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    const HdLesson *lesson = rulebook->lessons->pdata[index];
    gboolean done = hd_lesson_is_done(rulebook, lesson);
    g_autofree char *rule = done ? hd_hidden_numbers_strip(grimoire, hd_tr(lesson->rule)) : NULL;
    AdwActionRow *row = hd_plain_row_new(hd_tr(lesson->label), rule ? rule : hd_tr(lesson->task));
    gtk_widget_add_css_class(GTK_WIDGET(row), "learn-lesson");
    adw_action_row_add_prefix(row, picture_new(rulebook, lesson, done));

    GtkWidget *button = hd_icon_button_new(done ? "emblem-ok-symbolic" : "media-playback-start-symbolic",
                                           done ? _("Solved. Play Again") : _("Start"));
    gtk_button_set_has_frame(GTK_BUTTON(button), TRUE);
    gtk_widget_remove_css_class(button, "small");
    hd_widget_set_class(button, "success", done);
    hd_widget_set_class(button, "suggested-action", lesson == hd_course_next(grimoire, NULL));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "lessons.open");
    adw_action_row_add_suffix(row, button);
    adw_action_row_set_activatable_widget(row, button);
    return GTK_WIDGET(row);
}

static void show(HdLessonsPage *self)
{
    if (!self->grimoire)
        return;
    const HdRulebook *rulebook = hd_grimoire_rulebook(self->grimoire);
    guint n = 0, n_riddles = 0, done = 0;
    hd_container_empty(self->lessons);
    hd_container_empty(self->riddles);
    for (guint i = 0; i < rulebook->lessons->len; i++) {
        const HdLesson *lesson = rulebook->lessons->pdata[i];
        if (!hd_lesson_suits(lesson, self->grimoire))
            continue;
        gtk_list_box_append(lesson->is_riddle ? self->riddles : self->lessons,
                            lesson_row_new(self->grimoire, i));
        n++;
        n_riddles += (guint)lesson->is_riddle;
        done += (guint)hd_lesson_is_done(rulebook, lesson);
    }
    g_autofree char *count = g_strdup_printf(_("%u of %u solved"), done, n);
    gtk_stack_set_visible_child_name(self->stack, rulebook->lessons->len ? "lessons" : "none");
    gtk_label_set_text(self->count, count);
    gtk_progress_bar_set_fraction(self->progress, (double)done / MAX(n, 1));
    gtk_widget_set_visible(self->left_out, n < rulebook->lessons->len);
    gtk_widget_set_visible(self->lessons_section, n > n_riddles);
    gtk_widget_set_visible(self->riddles_section, n_riddles > 0);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdLessonsPage *self = HD_LESSONS_PAGE(view);
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    if (self->grimoire && hd_grimoire_rulebook(grimoire) == hd_grimoire_rulebook(self->grimoire) &&
        hd_grimoire_hides_numbers(grimoire) == hd_grimoire_hides_numbers(self->grimoire))
        return;
    hd_grimoire_take(&self->grimoire, hd_grimoire_ref(grimoire));
    show(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&HD_LESSONS_PAGE(object)->grimoire, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_lessons_page_parent_class)->finalize(object);
}

static void hd_lessons_page_class_init(HdLessonsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/lessons-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, progress);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, count);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, lessons);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, riddles);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, left_out);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, lessons_section);
    gtk_widget_class_bind_template_child(widget_class, HdLessonsPage, riddles_section);
    gtk_widget_class_install_action(widget_class, "lessons.open", "u", open_lesson);
}

static void hd_lessons_page_init(HdLessonsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(hd_settings(), "changed::lessons-done", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
}
