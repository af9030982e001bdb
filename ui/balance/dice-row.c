#include "dice-row.h"

#include <glib/gi18n-lib.h>

#include "dice-odds.h"
#include "dice-words.h"
#include "document.h"
#include "format.h"
#include "job.h"
#include "notation.h"
#include "turn-box.h"
#include "widgets.h"

typedef struct {
    char *text;
    HdDice dice;
} Question;

struct _HdDiceRow {
    GtkBox parent_instance;
    GtkEntry *entry;
    GtkWidget *figures, *copy, *complaint;

    HdJob *job;
    char *formula; /* of what is typed, if that is a roll */
    char *charted; /* the roll that `spread` is of, which stays while the next is half typed */
    HdSpread *spread;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(HdDiceRow, hd_dice_row, GTK_TYPE_BOX)

static void question_free(gpointer question)
{
    g_free(((Question *)question)->text);
    g_free(question);
}

static void spread_free(gpointer spread)
{
    hd_spread_clear(spread);
    g_free(spread);
}

static gpointer work(gpointer question, HdProgress progress, GError **error)
{
    g_auto(HdSpread) spread = {0};
    if (!hd_progress_step(progress, 0, 1, error) ||
        !hd_dice_spread(&((Question *)question)->dice, &spread, error))
        return NULL;
    HdSpread *found = g_memdup2(&spread, sizeof spread);
    spread.at = NULL;
    return found;
}

static void forget_odds(HdDiceRow *self)
{
    g_clear_pointer(&self->spread, spread_free);
    g_clear_pointer(&self->charted, g_free);
}

/* Marks the text from `place`, in bytes, to its end; G_MAXSIZE marks none of it. `message` may be NULL. */
static void complain(HdDiceRow *self, const char *message, gsize place)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    g_autoptr(PangoAttrList) marks = pango_attr_list_new();
    PangoAttribute *looks[] = {
        pango_attr_underline_new(PANGO_UNDERLINE_ERROR), pango_attr_weight_new(PANGO_WEIGHT_BOLD),
        pango_attr_background_new(0xe000, 0x1b00, 0x2400), pango_attr_background_alpha_new(0x3800)};
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        looks[i]->start_index = (guint)MIN(place, strlen(text));
        pango_attr_list_insert(marks, looks[i]);
    }
    gtk_entry_set_attributes(self->entry, marks);
    g_autofree char *placed =
        place < strlen(text)
            ? g_strdup_printf(_("At character %ld: %s"), g_utf8_strlen(text, (gssize)place) + 1, message)
            : g_strdup(message);
    hd_label_show(self->complaint, placed);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   placed ? placed : "", -1);
    gtk_label_set_text(GTK_LABEL(self->figures), "");
}

static void show_odds(gpointer owner, gpointer spread, const GError *error, gpointer question)
{
    HdDiceRow *self = owner;
    forget_odds(self);
    if (error) {
        complain(self, error->message, G_MAXSIZE);
    } else {
        self->spread = spread;
        self->charted = g_steal_pointer(&((Question *)question)->text);
        g_autofree char *mean = hd_format_number(self->spread->mean, 2);
        g_autofree char *deviation = hd_format_number(hd_spread_deviation(spread), 2);
        g_autofree char *figures = g_strdup_printf(_("Mean %s · spread %s"), mean, deviation);
        gtk_label_set_text(GTK_LABEL(self->figures), figures);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void on_typed(HdDiceRow *self)
{
    static const HdJobKind working = {work, show_odds, question_free, spread_free};
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    gboolean empty = hd_dice_row_is_empty(self);
    g_autofree Question *question = g_new(Question, 1);
    g_autoptr(GError) error = NULL;
    gsize place = 0;
    hd_job_drop(&self->job);
    g_clear_pointer(&self->formula, g_free);
    if (empty)
        forget_odds(self);
    if (!empty && hd_dice_parse(text, &question->dice, &place, &error)) {
        g_autofree char *words = hd_dice_words(&question->dice, 0);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->entry), words);
        self->formula = hd_dice_formula(&question->dice);
        question->text = g_strstrip(g_strdup(text));
        hd_job_start(&self->job, &working, self, g_steal_pointer(&question));
    } else {
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->entry), NULL);
    }
    complain(self, error ? error->message : NULL, error ? place : G_MAXSIZE);
    gtk_widget_set_sensitive(self->copy, self->formula != NULL);
    if (empty)
        g_signal_emit(self, changed_signal, 0);
}

static void on_copy(HdDiceRow *self)
{
    /* A formula that is written from the notation holds nothing that XML would need escaped. */
    g_autofree char *roll = g_strdup_printf("<roll id=\"check\" label=\"Check\">%s</roll>", self->formula);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), roll);
    hd_document_toast(hd_document_of(GTK_WIDGET(self)), _("Copied, ready to paste into a rulebook"));
}

static void hd_dice_row_finalize(GObject *object)
{
    forget_odds(HD_DICE_ROW(object));
    g_free(HD_DICE_ROW(object)->formula);
    G_OBJECT_CLASS(hd_dice_row_parent_class)->finalize(object);
}

static void hd_dice_row_class_init(HdDiceRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_dice_row_finalize;
    changed_signal =
        g_signal_new("changed", HD_TYPE_DICE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/dice-row.ui");
    gtk_widget_class_bind_template_child(widget_class, HdDiceRow, entry);
    gtk_widget_class_bind_template_child(widget_class, HdDiceRow, figures);
    gtk_widget_class_bind_template_child(widget_class, HdDiceRow, copy);
    gtk_widget_class_bind_template_child(widget_class, HdDiceRow, complaint);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
}

static void hd_dice_row_init(HdDiceRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_widget_set_tone(self->complaint, HD_TONE_BAD);
}

HdDiceRow *hd_dice_row_new(const char *text)
{
    HdDiceRow *self = g_object_new(HD_TYPE_DICE_ROW, NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    return self;
}

void hd_dice_row_set_number(HdDiceRow *self, guint number)
{
    g_autofree char *name = g_strdup_printf(_("Roll %u"), number);
    g_autofree char *copy = g_strdup_printf(_("Copy Roll %u for a Rulebook"), number);
    hd_widget_set_label(self->entry, name);
    hd_widget_set_label(self->copy, copy);
}

gboolean hd_dice_row_is_empty(HdDiceRow *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    return !text[strspn(text, " \t")];
}

const HdSpread *hd_dice_row_get_odds(HdDiceRow *self, const char **text)
{
    *text = self->charted;
    return self->spread;
}
