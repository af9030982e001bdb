#include "roll-view.h"

#include <glib/gi18n-lib.h>

#include "cast-log.h"
#include "help-text.h"
#include "log-button.h"
#include "panels.h"
#include "party-strip.h"
#include "picker.h"
#include "pieces.h"
#include "play-edits.h"
#include "reading.h"
#include "story.h"
#include "turn-box.h"
#include "wrap-box.h"

#define TYPED_KEY "hd-types-dice"

struct _HdRollView {
    HdView parent_instance;
    HdSetup *setup;
    HdRolled *rolled;     /* NULL until the dice are rolled, and when the weave cannot be cast */
    guint32 seed;         /* of the dice that are rolled here */
    const HdField *retry; /* the flag that is on for this cast alone, or NULL */
    HdGrimoire *applied;  /* what this cast has made of the grimoire, or NULL */
    GArray *faces;        /* int: all that has been typed */
    GArray *entries;      /* guint: how many faces there were before each entry */

    AdwWindowTitle *title;
    HdStory *story;
    GtkToggleButton *typed;
    GtkWidget *modes, *prompt, *blocked, *ready, *again, *apply, *fix, *hold, *push;
    HdPicker *weaves;
    GtkLabel *wanted, *ask, *complaint, *blockers, *odds;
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

static void show_buttons(HdRollView *self, gboolean blocked)
{
    const HdRolled *rolled = self->rolled;
    gboolean typed = gtk_toggle_button_get_active(self->typed);
    gboolean open = rolled && !self->applied;
    gboolean over = open && !rolled->wanted;
    const HdField *retry =
        over && !self->retry && !rolled->outcome->success ? hd_retry_field(self->setup) : NULL;
    if (retry) {
        gtk_button_set_label(GTK_BUTTON(self->push), hd_retry_label(self->setup));
        hd_widget_set_help_tooltip(self->push, hd_tr(retry->help));
    }
    gtk_widget_set_visible(self->push, retry != NULL);
    gtk_widget_set_visible(self->hold, over && hd_play_can_hold(rolled));
    gtk_widget_set_visible(self->fix, blocked);
    gtk_widget_set_visible(self->modes, !blocked);
    gtk_widget_set_visible(self->again, !blocked);
    gtk_widget_set_visible(self->apply, open);
    gtk_button_set_label(GTK_BUTTON(self->again), self->applied ? _("Cast A_gain")
                                                  : !rolled     ? _("_Roll")
                                                  : typed       ? _("Take _Back")
                                                                : _("Roll A_gain"));
    hd_widget_set_class(self->again, "suggested-action", !open);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "roll.again", !open || !typed || self->entries->len > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "roll.apply", over);
}

/* Takes `rolled`. Without one, `obstacle` says why, or is NULL for dice that are yet to be rolled. */
static void show(HdRollView *self, HdRolled *rolled, const char *obstacle)
{
    gboolean waits = rolled && rolled->wanted;
    g_clear_pointer(&self->rolled, hd_rolled_free);
    self->rolled = rolled;
    hd_story_tell(self->story, self->setup, rolled, !gtk_toggle_button_get_active(self->typed));
    hd_label_show(self->complaint, NULL);
    hd_label_show(self->blockers, obstacle);
    if (waits)
        show_prompt(self);

    gtk_widget_set_visible(self->prompt, waits);
    gtk_widget_set_visible(self->blocked, obstacle != NULL);
    gtk_widget_set_visible(self->ready, !rolled && !obstacle);
    show_buttons(self, obstacle != NULL);
    gtk_widget_grab_focus(obstacle ? self->fix
                          : waits  ? GTK_WIDGET(self->entry)
                          : rolled ? self->apply
                                   : self->again);
}

static HdRolled *roll_typed(HdRollView *self, GError **error)
{
    return hd_roll_typed(self->setup, (const int *)self->faces->data, self->faces->len, error);
}

/* Unless it `rolls`, dice that are rolled here wait for the button. */
static void cast(HdRollView *self, gboolean rolls)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(self->setup, HD_READ_BRIEF | HD_READ_PARTIAL, &error);
    g_autofree char *blockers = reading && reading->n_blockers ? hd_blockers_text(reading, "\n") : NULL;
    g_autofree char *summary = reading ? hd_summary_text(self->setup, reading) : NULL;
    HdRolled *rolled = NULL;
    if (reading && !blockers && gtk_toggle_button_get_active(self->typed))
        rolled = roll_typed(self, &error);
    else if (reading && !blockers && rolls)
        rolled = hd_roll_seeded(self->setup, self->seed, &error);
    hd_label_show(self->odds, summary);
    show(self, rolled, error ? error->message : blockers);
}

static void start_over(HdRollView *self, gboolean rolls)
{
    g_clear_pointer(&self->setup, hd_setup_free);
    g_clear_pointer(&self->applied, hd_grimoire_unref);
    self->setup = hd_setup_copy(hd_document_get_setup(hd_view_get_document(HD_VIEW(self))));
    self->retry = NULL;
    self->seed = g_random_int();
    g_array_set_size(self->faces, 0);
    g_array_set_size(self->entries, 0);
    g_autofree char *subtitle = hd_cast_title(self->setup);
    adw_window_title_set_subtitle(self->title, subtitle);
    cast(self, rolls);
}

static void on_mode_changed(HdRollView *self)
{
    if (hd_view_is_refreshing(HD_VIEW(self)))
        return;
    /* A table that rolls its own dice goes on doing so. */
    g_object_set_data(G_OBJECT(main_window(self)), TYPED_KEY,
                      gtk_toggle_button_get_active(self->typed) ? main_window(self) : NULL);
    start_over(self, TRUE);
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
    if (self->applied || self->entries->len == 0) {
        start_over(self, TRUE);
        return;
    }
    g_array_set_size(self->faces, g_array_index(self->entries, guint, self->entries->len - 1));
    g_array_set_size(self->entries, self->entries->len - 1);
    if (self->entries->len == 0)
        start_over(self, TRUE);
    else
        cast(self, TRUE);
}

/* The dice that failed stand, and the cast goes on from there. */
static void retry(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdRollView *self = HD_ROLL_VIEW(widget);
    g_autoptr(HdSetup) first = hd_setup_copy(self->setup);
    self->retry = hd_retry_field(first);
    hd_setup_set(self->setup, (HdFieldRef){self->retry, 0}, TRUE);
    guint kept = hd_retry_faces_kept(first, self->setup, (const int *)self->faces->data, self->faces->len);
    g_array_set_size(self->faces, kept);
    while (self->entries->len && g_array_index(self->entries, guint, self->entries->len - 1) >= kept)
        g_array_set_size(self->entries, self->entries->len - 1);
    cast(self, TRUE);
}

static void apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdRollView *self = HD_ROLL_VIEW(widget);
    gboolean holds = g_str_equal(action, "roll.hold");
    g_autofree char *line = hd_cast_log_line(self->setup, self->rolled, holds);
    self->applied = hd_play_apply(self->rolled, self->retry, holds);
    hd_document_edit_logged(hd_view_get_document(HD_VIEW(self)), hd_grimoire_ref(self->applied),
                            _("Apply Cast"), line);
    show_buttons(self, FALSE);
    gtk_widget_grab_focus(self->again);
}

static void on_weave_picked(HdRollView *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    hd_document_select(document, hd_grimoire_weave(hd_document_get_grimoire(document), position)->id);
}

static void pass_on(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_activate_action(GTK_WIDGET(main_window(HD_ROLL_VIEW(widget))),
                               g_variant_get_string(parameter, NULL), NULL);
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
    gboolean first = !self->setup;
    /* Neither saving nor applying the cast clears the dice from the table. */
    if (!first && self->setup->weave->id == setup->weave->id &&
        self->setup->caster->id == setup->caster->id &&
        hd_grimoire_equal(self->applied ? self->applied : self->setup->grimoire, setup->grimoire))
        return;
    hd_picker_show_weaves(self->weaves, setup);
    if (g_object_get_data(G_OBJECT(main_window(self)), TYPED_KEY))
        gtk_toggle_button_set_active(self->typed, TRUE);
    start_over(self, first);
}

static void finalize(GObject *object)
{
    HdRollView *self = HD_ROLL_VIEW(object);
    g_clear_pointer(&self->rolled, hd_rolled_free);
    g_clear_pointer(&self->setup, hd_setup_free);
    g_clear_pointer(&self->applied, hd_grimoire_unref);
    g_array_unref(self->faces);
    g_array_unref(self->entries);
    G_OBJECT_CLASS(hd_roll_view_parent_class)->finalize(object);
}

static void hd_roll_view_class_init(HdRollViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_LOG_BUTTON);
    g_type_ensure(HD_TYPE_PARTY_STRIP);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_STORY);
    g_type_ensure(HD_TYPE_TURN_BOX);
    g_type_ensure(HD_TYPE_WRAP_BOX);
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
    gtk_widget_class_bind_template_child(widget_class, HdRollView, hold);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, push);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, weaves);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, ready);
    gtk_widget_class_bind_template_child(widget_class, HdRollView, odds);
    gtk_widget_class_bind_template_callback(widget_class, on_weave_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_mode_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_dice_entered);
    gtk_widget_class_install_action(widget_class, "roll.again", NULL, again);
    gtk_widget_class_install_action(widget_class, "roll.apply", NULL, apply);
    gtk_widget_class_install_action(widget_class, "roll.hold", NULL, apply);
    gtk_widget_class_install_action(widget_class, "roll.retry", NULL, retry);
    gtk_widget_class_install_action(widget_class, "roll.pass-on", "s", pass_on);
    gtk_widget_class_install_action(widget_class, "roll.leave", "s", leave);
}

static void hd_roll_view_init(HdRollView *self)
{
    self->faces = g_array_new(FALSE, FALSE, sizeof(int));
    self->entries = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
}
