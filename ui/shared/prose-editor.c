#include "prose-editor.h"

#include <glib/gi18n-lib.h>

#include "markdown-edits.h"
#include "prose-view.h"
#include "text-field.h"
#include "widgets.h"

struct _HdProseEditor {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkWidget *tools, *edit, *formatted;
    HdProseView *view;
    HdTextField *field;
    GtkTextView *source;
    char *markdown;
    gboolean is_editing;
};

enum { PROP_TITLE = 1, PROP_LABEL };

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdProseEditor, hd_prose_editor, GTK_TYPE_BOX)

static void arrange(HdProseEditor *self)
{
    if (!self->is_editing)
        hd_prose_view_show(self->view, self->markdown);
    gboolean as_source = self->is_editing || !hd_prose_view_is_formatted(self->view);
    gtk_widget_set_visible(GTK_WIDGET(self->field), as_source);
    gtk_widget_set_visible(self->tools, as_source);
    gtk_widget_set_visible(self->formatted, !as_source);
    gtk_widget_set_visible(self->edit, !as_source);
}

void hd_prose_editor_show(HdProseEditor *self, guint record, const char *markdown)
{
    g_free(self->markdown);
    self->markdown = g_strdup(markdown);
    hd_text_field_show(self->field, record, markdown);
    arrange(self);
}

void hd_prose_editor_begin(HdProseEditor *self)
{
    self->is_editing = TRUE;
    gtk_widget_set_visible(GTK_WIDGET(self->field), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
    arrange(self);
}

static void on_enter(HdProseEditor *self)
{
    self->is_editing = TRUE;
}

/* Not while the user is only away in another window, fetching more to paste. */
static void finish_editing(HdProseEditor *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    self->is_editing = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->field));
    arrange(self);
}

static void on_leave(HdProseEditor *self)
{
    hd_widget_later(self, G_CALLBACK(finish_editing));
}

static void on_edited(HdProseEditor *self, const char *text)
{
    g_signal_emit(self, edited_signal, 0, text);
}

/* Puts `text` in the place of the range, and selects it. */
static void replace_range(HdProseEditor *self, GtkTextIter *start, GtkTextIter *end, const char *text)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    int from = gtk_text_iter_get_offset(start);
    gtk_text_buffer_delete(buffer, start, end);
    gtk_text_buffer_insert(buffer, end, text, -1);
    gtk_text_buffer_get_iter_at_offset(buffer, start, from);
    gtk_text_buffer_select_range(buffer, start, end);
    hd_prose_editor_begin(self);
}

static gboolean is_no_star(gunichar c, gpointer unused)
{
    return c != '*';
}

/* Widens the range to the word at the cursor if it is empty, and to the stars around it. */
static void take_in_marks(GtkTextIter *start, GtkTextIter *end)
{
    if (gtk_text_iter_equal(start, end) &&
        (gtk_text_iter_inside_word(start) || gtk_text_iter_ends_word(start))) {
        if (!gtk_text_iter_starts_word(start))
            gtk_text_iter_backward_word_start(start);
        if (!gtk_text_iter_ends_word(end))
            gtk_text_iter_forward_word_end(end);
    }
    if (gtk_text_iter_backward_find_char(start, is_no_star, NULL, NULL))
        gtk_text_iter_forward_char(start);
    while (gtk_text_iter_get_char(end) == '*')
        gtk_text_iter_forward_char(end);
}

static void emphasise(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdProseEditor *self = HD_PROSE_EDITOR(widget);
    const char *mark = g_str_equal(action, "prose.bold") ? "**" : "*";
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    GtkTextIter start, end;
    gboolean had_selection = gtk_text_buffer_get_selection_bounds(buffer, &start, &end);
    GtkTextIter after = end;
    /* Having typed the words between a new pair of marks, the user steps out of them. */
    if (!had_selection && gtk_text_iter_ends_word(&end) && gtk_text_iter_get_char(&end) == '*') {
        gtk_text_iter_forward_chars(&after, (int)strlen(mark));
        gtk_text_buffer_place_cursor(buffer, &after);
        return;
    }
    take_in_marks(&start, &end);
    g_autofree char *old = gtk_text_buffer_get_text(buffer, &start, &end, FALSE);
    g_autofree char *text = *old ? hd_markdown_toggle_emphasis(old, mark) : g_strconcat(mark, mark, NULL);
    replace_range(self, &start, &end, text);
    if (!*old)
        gtk_text_iter_backward_chars(&end, (int)strlen(mark));
    if (!had_selection)
        gtk_text_buffer_place_cursor(buffer, &end);
}

static void make_list(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdProseEditor *self = HD_PROSE_EDITOR(widget);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    GtkTextIter start, end;
    gboolean had_selection = gtk_text_buffer_get_selection_bounds(buffer, &start, &end);
    gtk_text_iter_set_line_offset(&start, 0);
    if (had_selection && gtk_text_iter_starts_line(&end))
        gtk_text_iter_backward_char(&end);
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    g_autofree char *old = gtk_text_buffer_get_text(buffer, &start, &end, FALSE);
    g_autofree char *text = hd_markdown_toggle_list(old, g_str_equal(action, "prose.numbers"));
    replace_range(self, &start, &end, text);
    if (!had_selection)
        gtk_text_buffer_place_cursor(buffer, &end);
}

static void join_lines(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdProseEditor *self = HD_PROSE_EDITOR(widget);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    GtkTextIter start, end;
    if (!gtk_text_buffer_get_selection_bounds(buffer, &start, &end))
        gtk_text_buffer_get_bounds(buffer, &start, &end);
    g_autofree char *old = gtk_text_buffer_get_text(buffer, &start, &end, FALSE);
    g_autofree char *text = hd_markdown_join_lines(old);
    replace_range(self, &start, &end, text);
    gtk_text_buffer_place_cursor(buffer, &end);
}

static void hd_prose_editor_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    HdProseEditor *self = HD_PROSE_EDITOR(object);
    const char *text = g_value_get_string(value);
    g_autofree char *edit = g_strdup_printf(_("Edit: %s"), text);
    if (id == PROP_TITLE)
        gtk_label_set_text(self->title, text);
    hd_widget_set_label(self->source, text);
    hd_widget_set_label(self->edit, edit);
}

static void hd_prose_editor_finalize(GObject *object)
{
    g_free(HD_PROSE_EDITOR(object)->markdown);
    G_OBJECT_CLASS(hd_prose_editor_parent_class)->finalize(object);
}

static void hd_prose_editor_class_init(HdProseEditorClass *klass)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc activate;
        const char *keys;
    } actions[] = {
        {"prose.bold", emphasise, "<Control>b"},           {"prose.italic", emphasise, "<Control>i"},
        {"prose.bullets", make_list, "<Control><Shift>l"}, {"prose.numbers", make_list, "<Control><Shift>o"},
        {"prose.join", join_lines, "<Control>j"},
    };
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = hd_prose_editor_set_property;
    object_class->finalize = hd_prose_editor_finalize;
    g_object_class_install_property(object_class, PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE));
    g_object_class_install_property(object_class, PROP_LABEL,
                                    g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE));
    edited_signal = g_signal_new("edited", HD_TYPE_PROSE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GtkShortcut) shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys),
                                                           gtk_named_action_new(actions[i].name));
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, actions[i].activate);
        gtk_widget_class_add_shortcut(widget_class, shortcut);
    }
    g_type_ensure(HD_TYPE_PROSE_VIEW);
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/prose-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, title);
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, tools);
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, edit);
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, formatted);
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, view);
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, field);
    gtk_widget_class_bind_template_child(widget_class, HdProseEditor, source);
    gtk_widget_class_bind_template_callback_full(widget_class, "begin_editing",
                                                 G_CALLBACK(hd_prose_editor_begin));
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void hd_prose_editor_init(HdProseEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
