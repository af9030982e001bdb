#include "course.h"

#include "settings.h"
#include "trial.h"

static char *key_of(const HdRulebook *rulebook, const HdLesson *lesson)
{
    return g_strconcat(rulebook->id, "/", lesson->id, NULL);
}

gboolean hd_lesson_is_done(const HdRulebook *rulebook, const HdLesson *lesson)
{
    g_auto(GStrv) done = g_settings_get_strv(hd_settings(), "lessons-done");
    g_autofree char *key = key_of(rulebook, lesson);
    return g_strv_contains((const char *const *)done, key);
}

void hd_lesson_mark_done(const HdRulebook *rulebook, const HdLesson *lesson)
{
    if (hd_lesson_is_done(rulebook, lesson))
        return;
    g_auto(GStrv) before = g_settings_get_strv(hd_settings(), "lessons-done");
    g_autofree char *key = key_of(rulebook, lesson);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)before);
    g_strv_builder_add(builder, key);
    g_auto(GStrv) after = g_strv_builder_end(builder);
    g_settings_set_strv(hd_settings(), "lessons-done", (const char *const *)after);
}

const HdLesson *hd_course_next(const HdGrimoire *grimoire, const HdLesson *after)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    guint first = 0;
    if (after && g_ptr_array_find(rulebook->lessons, after, &first))
        first++;
    for (guint i = 0; i < rulebook->lessons->len; i++) {
        const HdLesson *lesson = rulebook->lessons->pdata[(first + i) % rulebook->lessons->len];
        if (!hd_lesson_is_done(rulebook, lesson) && hd_lesson_suits(lesson, grimoire))
            return lesson;
    }
    return NULL;
}

void hd_lesson_open(GtkWidget *widget, const HdLesson *lesson)
{
    g_autoptr(GError) error = NULL;
    HdDocument *document = hd_document_of(widget);
    g_autoptr(HdTrial) trial =
        hd_trial_new(hd_grimoire_rulebook(hd_document_get_grimoire(document)), lesson, &error);
    if (!trial) {
        hd_document_toast(document, error->message);
        return;
    }
    g_autoptr(HdGrimoire) start = hd_grimoire_set_hides_numbers(
        hd_trial_start(trial)->grimoire, hd_grimoire_hides_numbers(hd_document_get_grimoire(document)));
    if (hd_document_get_lesson(document)) {
        gtk_widget_activate_action(widget, "win.view", "s", "weave");
        hd_document_begin_lesson(document, start, lesson);
        return;
    }
    g_autoptr(HdDocument) scratch = hd_document_new_for_lesson(start, lesson);
    hd_document_open(document, scratch);
}
