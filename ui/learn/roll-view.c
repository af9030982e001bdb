#include "roll-view.h"

#include <glib/gi18n-lib.h>

#include "pieces.h"
#include "reading.h"
#include "story.h"

#define TYPED_KEY "hd-types-dice"

struct _HdRollView {
    HdView parent_instance;
    HdSetup *setup;
    HdRolled *rolled; /* NULL when the weave cannot be cast */
    GArray *faces;    /* int: all that has been typed */
    GArray *entries;  /* guint: how many faces there were before each entry */

    AdwWindowTitle *title;
    HdStory *story;
    GtkToggleButton *typed;
    GtkWidget *modes, *prompt, *blocked, *again, *apply, *fix;
    GtkLabel *wanted, *ask, *complaint, *blockers;
    GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE(HdRollView, hd_roll_view, HD_TYPE_VIEW)

static GtkWindow *main_window(HdRollView *self)
{
    return gtk_window_get_transient_for(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

static void show_prompt(HdRollView *self)
{
    const HdStep *step = self->rolled->wanted;
    guint n = self->rolled->n_wanted;
    g_autofree char *wanted =
        step->who ? g_strdup_printf(_("%s: %s"), step->who, step->label) : g_strdup(step->label);
    /* Translators: some dice, as in "Roll 4d10, each at 6 or more." */
    g_autofree char *roll = g_strdup_printf(_("Roll %s."), step->ask);
    g_autofree char *ask = g_strjoin(" ", roll, step->order, NULL);
    g_autofree char *placeholder = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Type %u number", "Type %u numbers, with spaces between", n), n);
    gtk_label_set_text(self->wanted, wanted);
    gtk_label_set_text(self->ask, ask);
    gtk_entry_set_placeholder_text(self->entry, placeholder);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
}

/* Takes `rolled`. Without one, `obstacle` says why. */
static void show(HdRollView *self, HdRolled *rolled, const char *obstacle)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean typed = gtk_toggle_button_get_active(self->typed);
    gboolean waits = rolled && rolled->wanted;
    g_clear_pointer(&self->rolled, hd_rolled_free);
    self->rolled = rolled;
    hd_story_tell(self->story, self->setup, rolled, !typed);
    hd_label_show(self->complaint, NULL);
    hd_label_show(self->blockers, obstacle);
    if (waits)
        show_prompt(self);

    gtk_widget_set_visible(self->prompt, waits);
    gtk_widget_set_visible(self->blocked, !rolled);
    gtk_widget_set_visible(self->fix, !rolled && !hd_grimoire_hides_numbers(self->setup->grimoire));
    gtk_widget_set_visible(self->modes, rolled != NULL);
    gtk_widget_set_visible(self->again, rolled != NULL);
    gtk_widget_set_visible(self->apply, rolled != NULL);
    gtk_button_set_label(GTK_BUTTON(self->again), typed ? _("Take _Back") : _("Roll A_gain"));
    gtk_widget_action_set_enabled(widget, "roll.again", !typed || self->entries->len > 0);
    gtk_widget_action_set_enabled(widget, "roll.apply", rolled && !waits);
    gtk_widget_grab_focus(!rolled ? self->fix : waits ? GTK_WIDGET(self->entry) : self->apply);
}

static HdRolled *roll_typed(HdRollView *self, GError **error)
{
    return hd_roll_typed(self->setup, (const int *)self->faces->data, self->faces->len, error);
}

static void cast(HdRollView *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GRand) rand = g_rand_new();
    g_autoptr(HdReading) reading = hd_reading_new(self->setup, HD_READ_BRIEF, &error);
    g_autofree char *blockers = reading ? hd_blockers_text(reading, "\n") : NULL;
    HdRolled *rolled = NULL;
    if (reading && !reading->n_blockers)
        rolled = gtk_toggle_button_get_active(self->typed) ? roll_typed(self, &error)
                                                           : hd_roll(self->setup, rand, &error);
    show(self, rolled, error ? error->message : blockers);
}

static void start_over(HdRollView *self)
{
    g_array_set_size(self->faces, 0);
    g_array_set_size(self->entries, 0);
    cast(self);
}

static void on_mode_changed(HdRollView *self)
{
    if (hd_view_is_refreshing(HD_VIEW(self)))
        return;
    /* A table that rolls its own dice goes on doing so. */
    g_object_set_data(G_OBJECT(main_window(self)), TYPED_KEY,
                      gtk_toggle_button_get_active(self->typed) ? main_window(self) : NULL);
    start_over(self);
}

static void on_dice_entered(HdRollView *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) faces = hd_faces_parse(gtk_editable_get_text(GTK_EDITABLE(self->entry)), &error);
    guint before = self->faces->len;
    if (faces && faces->len == 0) {
        hd_label_show(self->complaint, _("Type what each die shows, such as 3 5 6."));
        return;
    }
    if (faces)
        g_array_append_vals(self->faces, faces->data, faces->len);
    HdRolled *rolled = faces ? roll_typed(self, &error) : NULL;
    if (rolled) {
        g_array_append_val(self->entries, before);
        show(self, rolled, NULL);
    } else {
        g_array_set_size(self->faces, before);
        hd_label_show(self->complaint, error->message);
    }
}

/* Rolls afresh or, with typed dice, takes back the last entry. */
static void again(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdRollView *self = HD_ROLL_VIEW(widget);
    if (self->entries->len) {
        g_array_set_size(self->faces, g_array_index(self->entries, guint, self->entries->len - 1));
        g_array_set_size(self->entries, self->entries->len - 1);
    }
    cast(self);
}

static void apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdRollView *self = HD_ROLL_VIEW(widget);
    g_autoptr(HdDocument) document = g_object_ref(hd_view_get_document(HD_VIEW(self)));
    g_autofree char *changes = g_strjoinv(" · ", self->rolled->changes);
    HdGrimoire *next = hd_setup_commit(self->rolled->after);
    hd_close_window_of(self);
    hd_document_edit(document, next, _("Apply Cast"));
    if (*changes)
        hd_document_toast_undo(document, changes);
}

/* Leaves the dialog for one of the window's actions. */
static void leave(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWidget *window = GTK_WIDGET(main_window(HD_ROLL_VIEW(widget)));
    hd_close_window_of(widget);
    gtk_widget_activate_action(window, g_variant_get_string(parameter, NULL), NULL);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdRollView *self = HD_ROLL_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    /* Saving tells of a change too, and must not roll the dice again. */
    if (self->setup && self->setup->grimoire == setup->grimoire && self->setup->weave == setup->weave)
        return;
    g_clear_pointer(&self->setup, hd_setup_free);
    self->setup = hd_setup_copy(setup);
    g_autofree char *subtitle = hd_cast_title(setup);
    adw_window_title_set_subtitle(self->title, subtitle);
    if (g_object_get_data(G_OBJECT(main_window(self)), TYPED_KEY))
        gtk_toggle_button_set_active(self->typed, TRUE);
    start_over(self);
}

static void finalize(GObject *object)
{
    HdRollView *self = HD_ROLL_VIEW(object);
    g_clear_pointer(&self->rolled, hd_rolled_free);
    g_clear_pointer(&self->setup, hd_setup_free);
    g_array_unref(self->faces);
    g_array_unref(self->entries);
    G_OBJECT_CLASS(hd_roll_view_parent_class)->finalize(object);
}

static void hd_roll_view_class_init(HdRollViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_STORY);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/roll-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdRollView, title);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, story);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, typed);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, modes);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, prompt);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, blocked);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, again);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, apply);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, fix);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, wanted);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, ask);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, complaint);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, blockers);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, entry);
    gtk_widget_class_bind_template_callback(widget_class, on_mode_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_dice_entered);
    gtk_widget_class_install_action(widget_class, "roll.again", NULL, again);
    gtk_widget_class_install_action(widget_class, "roll.apply", NULL, apply);
    gtk_widget_class_install_action(widget_class, "roll.leave", "s", leave);
}

static void hd_roll_view_init(HdRollView *self)
{
    self->faces = g_array_new(FALSE, FALSE, sizeof(int));
    self->entries = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
}
