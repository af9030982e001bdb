#include "welcome.h"

#include <glib/gi18n-lib.h>

#include "beginnings.h"
#include "course.h"
#include "pieces.h"
#include "settings.h"
#include "shelf.h"
#include "wrap-box.h"

struct _HdWelcome {
    HdView parent_instance;
    HdRulebook *rulebook;

    GtkWidget *card, *start;
    GtkLabel *invitation;
    GtkBox *systems;
};

G_DEFINE_FINAL_TYPE(HdWelcome, hd_welcome, HD_TYPE_VIEW)

/* Looking at another system opens another window, in which the welcome goes on. */
static gboolean is_welcoming;

static GtkWidget *system_button_new(HdRulebook *rulebook, gboolean is_shown)
{
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *game = g_object_new(GTK_TYPE_LABEL, "label", hd_tr(rulebook->game), "xalign", 0.0, NULL);
    gtk_widget_add_css_class(game, "meaning");
    gtk_box_append(words, g_object_new(GTK_TYPE_LABEL, "label", hd_tr(rulebook->name), "xalign", 0.0, NULL));
    gtk_box_append(words, game);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", words, NULL);
    gtk_widget_add_css_class(button, "learn-system");
    hd_widget_set_class(button, "chosen", is_shown);
    hd_widget_set_label(button, hd_tr(rulebook->name));
    hd_widget_set_tooltip(button, hd_tr(rulebook->about));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", rulebook->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "welcome.look-at");
    return button;
}

static void show(HdWelcome *self, const HdGrimoire *grimoire)
{
    g_auto(GStrv) ids = hd_shelf_list();
    guint n = 0;
    hd_container_empty(self->systems);
    for (char **id = ids; *id; id++) {
        g_autoptr(GBytes) starter = hd_shelf_starter(*id);
        g_autoptr(HdRulebook) rulebook = starter ? hd_shelf_find(*id, NULL, NULL) : NULL;
        if (!rulebook)
            continue;
        gtk_box_append(self->systems, system_button_new(rulebook, g_str_equal(*id, self->rulebook->id)));
        n++;
    }
    g_autofree char *text = g_strdup_printf(
        g_dngettext(
            GETTEXT_PACKAGE, "Heddle comes with %u system of magic. Look around, or take a short lesson.",
            "Heddle comes with %u systems of magic. Pick one to look around, or take a short lesson.", n),
        n);
    gtk_label_set_text(self->invitation, text);
    gtk_widget_set_visible(self->start, hd_course_next(grimoire, NULL) != NULL);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdWelcome *self = HD_WELCOME(view);
    if (!hd_follow_rulebook(&self->rulebook, document))
        return;
    if (!g_settings_get_boolean(hd_settings(), "first-lesson-offered")) {
        g_settings_set_boolean(hd_settings(), "first-lesson-offered", TRUE);
        is_welcoming = TRUE;
    }
    gboolean shows = is_welcoming && !hd_document_get_lesson(document);
    gtk_widget_set_visible(self->card, shows);
    if (shows)
        show(self, hd_document_get_grimoire(document));
}

/* A window that holds only a starter, as it came, gives way to the next. */
static void look_at(GtkWidget *widget, const char *action, GVariant *system)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(widget));
    g_autoptr(HdRulebook) rulebook = hd_shelf_find(g_variant_get_string(system, NULL), NULL, NULL);
    g_autoptr(HdGrimoire) starter = hd_beginning_starter(rulebook);
    g_autoptr(HdDocument) other = hd_document_new(starter);
    hd_document_open(document, other);
    if (!hd_document_get_file(document) && !hd_document_is_modified(document))
        hd_close_window_of(widget);
}

static void on_dismiss(HdWelcome *self)
{
    is_welcoming = FALSE;
    gtk_widget_hide(self->card);
}

static void on_start(HdWelcome *self)
{
    const HdLesson *first =
        hd_course_next(hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self))), NULL);
    on_dismiss(self);
    if (first)
        hd_lesson_open(GTK_WIDGET(self), first);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&HD_WELCOME(object)->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_welcome_parent_class)->finalize(object);
}

static void hd_welcome_class_init(HdWelcomeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWelcome, card);
    gtk_widget_class_bind_template_child(widget_class, HdWelcome, start);
    gtk_widget_class_bind_template_child(widget_class, HdWelcome, invitation);
    gtk_widget_class_bind_template_child(widget_class, HdWelcome, systems);
    gtk_widget_class_bind_template_callback(widget_class, on_dismiss);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_install_action(widget_class, "welcome.look-at", "s", look_at);
}

static void hd_welcome_init(HdWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
