#include "sequence-page.h"

#include <glib/gi18n-lib.h>

#include "chart-export.h"
#include "picker.h"
#include "scene-edits.h"
#include "sequence-edits.h"
#include "split-box.h"
#include "step-card.h"
#include "text-field.h"
#include "weave-source.h"
#include "widgets.h"
#include "worker.h"
#include "wrap-box.h"

typedef struct {
    guint position, caster_id;
} Options;

struct _HdSequencePage {
    HdView parent_instance;
    HdWorker *worker;
    HdPicker *which;
    HdTextField *name;
    GtkWidget *bar, *tools, *steps;
    GtkLabel *verdict, *note;

    guint position; /* among the grimoire's sequences; past the last for a new one */
    GBytes *csv;
};

G_DEFINE_FINAL_TYPE(HdSequencePage, hd_sequence_page, HD_TYPE_VIEW)

static HdGrimoire *grimoire_of(HdSequencePage *self)
{
    return hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self)));
}

/* NULL for a new one. */
static const HdSequence *sequence_of(HdSequencePage *self)
{
    return hd_grimoire_sequence(grimoire_of(self), self->position);
}

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    const Options *options = question->options;
    const HdGrimoire *grimoire = question->setup->grimoire;
    return hd_sequence_odds_of(grimoire, hd_grimoire_sequence(grimoire, options->position),
                               hd_grimoire_caster_by_id(grimoire, options->caster_id), progress.cancellable,
                               error);
}

static void show(gpointer page, gpointer answer)
{
    HdSequencePage *self = page;
    g_autoptr(HdSequenceOdds) odds = answer;
    GtkWidget *card = gtk_widget_get_first_child(self->steps);
    for (guint i = 0; i < odds->n_steps; i++, card = gtk_widget_get_next_sibling(card)) {
        if (!card)
            gtk_box_append(GTK_BOX(self->steps), card = g_object_new(HD_TYPE_STEP_CARD, NULL));
        hd_step_card_show(HD_STEP_CARD(card), odds, i);
    }
    hd_box_trim(self->steps, card);
    g_autofree char *verdict = hd_sequence_odds_verdict(odds);
    g_autofree char *note =
        g_strdup_printf(_("Cast one after another without rest, from how %s stands now, in the first weave’s "
                          "scene (%s). Each is "
                          "tried whatever came before. What is left after each is an average."),
                        odds->setup->caster->name, hd_scene_title(odds->setup->scene));
    gtk_label_set_text(self->verdict, verdict);
    gtk_label_set_text(self->note, note);
    g_clear_pointer(&self->csv, g_bytes_unref);
    self->csv = g_string_free_to_bytes(hd_sequence_odds_csv(odds));
}

static void show_sequences(HdSequencePage *self, const HdGrimoire *grimoire)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    while (hd_grimoire_sequence(grimoire, names->len))
        g_ptr_array_add(names, hd_grimoire_sequence(grimoire, names->len)->name);
    self->position = MIN(self->position, names->len);
    gtk_widget_set_visible(self->bar, names->len > 0);
    g_ptr_array_add(names, _("New Sequence"));
    g_ptr_array_add(names, NULL);
    hd_picker_show(self->which, (const char *const *)names->pdata, self->position);
}

static void refresh(HdView *view, HdDocument *document)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_sequence_odds_free, TRUE};
    HdSequencePage *self = HD_SEQUENCE_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    show_sequences(self, setup->grimoire);
    const HdSequence *sequence = sequence_of(self);
    Options options = {self->position, hd_document_get_viewpoint(document).caster ? setup->caster->id : 0};
    gtk_widget_set_visible(self->tools, sequence != NULL);
    if (sequence)
        hd_text_field_show(self->name, sequence->id, sequence->name);
    if (hd_worker_lacks_weaves(self->worker, setup))
        return;
    if (sequence && sequence->steps->len > 0)
        hd_worker_ask(self->worker, &job, self, setup, NULL, &options, sizeof options);
    else
        hd_worker_say(
            self->worker, _("Plan a Run of Casts"),
            _("Drag weaves here, or click them, in the order that they are cast. The sequence is kept in "
              "the grimoire."));
}

static void edit(HdSequencePage *self, HdGrimoire *next, const char *label)
{
    hd_document_edit(hd_view_get_document(HD_VIEW(self)), next, label);
}

static void add_step(HdSequencePage *self, guint position, const char *weave)
{
    g_autoptr(HdSequence) fresh = hd_sequence_new(NULL);
    const HdSequence *sequence = sequence_of(self) ? sequence_of(self) : fresh;
    g_autofree char *full = g_strdup_printf(_("A sequence has at most %d weaves"), HD_MAX_SEQUENCE);
    if (sequence->steps->len == HD_MAX_SEQUENCE)
        hd_document_toast(hd_view_get_document(HD_VIEW(self)), full);
    edit(self, hd_sequence_add_step(grimoire_of(self), sequence, position, weave), _("Add to Sequence"));
}

static void on_chosen(HdSequencePage *self, const char *weave)
{
    add_step(self, G_MAXUINT, weave);
}

/* What is dropped on a card takes its place. */
static gboolean on_drop(HdSequencePage *self, const GValue *value, double x, double y)
{
    GtkWidget *under = gtk_widget_pick(GTK_WIDGET(self->worker), x, y, GTK_PICK_INSENSITIVE);
    GtkWidget *card = under ? gtk_widget_get_ancestor(under, HD_TYPE_STEP_CARD) : NULL;
    guint position = card ? hd_widget_get_position(card) : G_MAXUINT;
    if (G_VALUE_HOLDS_STRING(value))
        add_step(self, position, g_value_get_string(value));
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "sequence.move", "(uu)", g_value_get_uint(value),
                                   position);
    return TRUE;
}

static void change_step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdSequencePage *self = HD_SEQUENCE_PAGE(widget);
    const HdSequence *sequence = sequence_of(self);
    guint position = 0, to = 0;
    gboolean hold = FALSE;
    if (!sequence)
        return;
    if (g_str_equal(action, "sequence.move")) {
        g_variant_get(parameter, "(uu)", &position, &to);
        edit(self, hd_sequence_move_step(grimoire_of(self), sequence, position, to), _("Reorder Sequence"));
    } else if (g_str_equal(action, "sequence.hold")) {
        g_variant_get(parameter, "(ub)", &position, &hold);
        edit(self, hd_sequence_hold_step(grimoire_of(self), sequence, position, hold), _("Hold in Sequence"));
    } else {
        edit(self, hd_sequence_remove_step(grimoire_of(self), sequence, g_variant_get_uint32(parameter)),
             _("Remove from Sequence"));
    }
}

static void on_picked(HdSequencePage *self, guint position)
{
    self->position = position;
    refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
}

static void on_renamed(HdSequencePage *self, const char *name)
{
    if (sequence_of(self))
        hd_document_edit_again(hd_view_get_document(HD_VIEW(self)),
                               hd_sequence_rename(grimoire_of(self), sequence_of(self), name),
                               _("Rename Sequence"));
}

static void on_delete(HdSequencePage *self)
{
    g_autofree char *text = g_strdup_printf(_("Deleted “%s”"), sequence_of(self)->name);
    edit(self, hd_grimoire_remove_sequence(grimoire_of(self), sequence_of(self)->id), _("Delete Sequence"));
    hd_document_toast_undo(hd_view_get_document(HD_VIEW(self)), text);
}

static void on_export(HdSequencePage *self)
{
    if (self->csv && sequence_of(self)->steps->len > 0 && hd_worker_is_done(self->worker))
        hd_export_csv(GTK_WIDGET(self), sequence_of(self)->name, self->csv);
}

static void hd_sequence_page_finalize(GObject *object)
{
    HdSequencePage *self = HD_SEQUENCE_PAGE(object);
    g_clear_pointer(&self->csv, g_bytes_unref);
    G_OBJECT_CLASS(hd_sequence_page_parent_class)->finalize(object);
}

static void hd_sequence_page_class_init(HdSequencePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_sequence_page_finalize;
    gtk_widget_class_install_action(widget_class, "sequence.move", "(uu)", change_step);
    gtk_widget_class_install_action(widget_class, "sequence.hold", "(ub)", change_step);
    gtk_widget_class_install_action(widget_class, "sequence.remove", "u", change_step);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    g_type_ensure(HD_TYPE_TEXT_FIELD);
    g_type_ensure(HD_TYPE_WEAVE_SOURCE);
    g_type_ensure(HD_TYPE_WORKER);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/sequence-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, which);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, name);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, bar);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, tools);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, steps);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, verdict);
    gtk_widget_class_bind_template_child(widget_class, HdSequencePage, note);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_renamed);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void hd_sequence_page_init(HdSequencePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY | GDK_ACTION_MOVE);
    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_UINT, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->worker), GTK_EVENT_CONTROLLER(target));
}
