#include "field-row.h"

#include <glib/gi18n-lib.h>

#include "help-text.h"
#include "hidden-numbers.h"
#include "number-box.h"
#include "picker.h"
#include "pips.h"
#include "spool-icon.h"
#include "text-box.h"
#include "widgets.h"
#include "wrap-box.h"

enum { MOST_PIPS = 7, SPOOL_SIZE = 24 };

struct _HdFieldRow {
    AdwPreferencesRow parent_instance;
    GtkBox *body, *line;
    GtkWidget *reset, *aside, *meaning;
    GtkWidget *control;
    HdRulebook *rulebook;
    HdFieldRef ref;
    HdFieldState state;
    gboolean showing;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdFieldRow, hd_field_row, ADW_TYPE_PREFERENCES_ROW)

static int element_of(HdFieldRef ref)
{
    return ref.field->owner == HD_OWNER_THREAD || ref.field->owner == HD_OWNER_ELEMENT ? (int)ref.index : -1;
}

static void report(HdFieldRow *self, double value, const char *person)
{
    if (!self->showing)
        g_signal_emit(self, edited_signal, 0, &(HdFieldEdit){self->ref, value, person});
}

static void on_reset(HdFieldRow *self)
{
    /* The button is about to hide, and the focus would be lost with it. */
    if (!gtk_widget_grab_focus(self->control))
        gtk_widget_child_focus(self->control, GTK_DIR_TAB_FORWARD);
    report(self, HD_UNSET, NULL);
}

static void on_entered(HdFieldRow *self, double value)
{
    report(self, value, NULL);
}

static void on_refused(HdFieldRow *self)
{
    const HdField *field = self->ref.field;
    g_autofree char *min = hd_field_show(field, self->state.min);
    g_autofree char *max = hd_field_show(field, self->state.max);
    g_autofree char *step = hd_field_show(field, field->step);
    g_autofree char *text =
        field->step == 1 ? g_strdup_printf(_("Type a whole number from %s to %s"), min, max)
                         : g_strdup_printf(_("Type a number from %s to %s, in steps of %s"), min, max, step);
    hd_label_show(self->meaning, text);
    hd_widget_set_tone(self->meaning, HD_TONE_BAD);
}

static void on_pips(HdFieldRow *self, GtkRange *pips)
{
    report(self, round(gtk_range_get_value(pips)), NULL);
}

static void on_switched(HdFieldRow *self)
{
    report(self, gtk_switch_get_active(GTK_SWITCH(self->control)), NULL);
}

static void on_picked(HdFieldRow *self, guint position, HdPicker *picker)
{
    const HdField *field = self->ref.field;
    g_autofree char *person = position ? hd_picker_dup_choice(picker, position) : NULL;
    if (field->kind == HD_KIND_PERSON)
        report(self, HD_UNSET, person);
    else
        report(self, field->choices->options[position].value, NULL);
}

static void on_toggled(HdFieldRow *self)
{
    double set = 0;
    guint option = 0;
    for (GtkWidget *chip = gtk_widget_get_first_child(self->control); chip;
         chip = gtk_widget_get_next_sibling(chip))
        set = hd_set_with(set, option++, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(chip)));
    report(self, set, NULL);
}

static gboolean suits_pips(const HdField *field)
{
    return field->step == 1 && (field->min == 0 || field->min == 1) && field->max > 1 &&
           field->max <= MOST_PIPS && !field->computed_step && field->owner != HD_OWNER_HOUSE;
}

static GtkWidget *number_new(HdFieldRow *self)
{
    int element = element_of(self->ref);
    if (!suits_pips(self->ref.field)) {
        GtkWidget *box = hd_number_box_new(self->ref.field);
        g_signal_connect_swapped(box, "entered", G_CALLBACK(on_entered), self);
        g_signal_connect_swapped(box, "refused", G_CALLBACK(on_refused), self);
        return box;
    }
    GtkWidget *pips = hd_pips_new();
    if (element >= 0)
        hd_pips_set_element(HD_PIPS(pips), &self->rulebook->elements->options[element]);
    g_signal_connect_swapped(pips, "value-changed", G_CALLBACK(on_pips), self);
    return pips;
}

static GtkWidget *set_new(HdFieldRow *self)
{
    const HdChoices *choices = self->ref.field->choices;
    GtkWidget *box = hd_wrap_box_new(6);
    gtk_widget_add_css_class(box, "set");
    for (guint i = 0; i < choices->n_options; i++) {
        GtkWidget *chip = gtk_toggle_button_new_with_label(hd_tr(choices->options[i].label));
        gtk_widget_add_css_class(chip, "chip");
        hd_widget_set_help_tooltip(chip, hd_tr(choices->options[i].meaning));
        g_signal_connect_swapped(chip, "toggled", G_CALLBACK(on_toggled), self);
        gtk_box_append(GTK_BOX(box), chip);
    }
    return box;
}

static GtkWidget *control_new(HdFieldRow *self)
{
    HdKind kind = self->ref.field->kind;
    if (kind == HD_KIND_NUMBER)
        return number_new(self);
    if (kind == HD_KIND_SET)
        return set_new(self);
    GtkWidget *control = kind == HD_KIND_TEXT   ? hd_text_box_new(self->ref.field)
                         : kind == HD_KIND_FLAG ? gtk_switch_new()
                                                : hd_picker_new();
    if (kind == HD_KIND_TEXT)
        g_signal_connect_swapped(control, "entered", G_CALLBACK(on_entered), self);
    else if (kind == HD_KIND_FLAG)
        g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switched), self);
    else
        g_signal_connect_swapped(control, "picked", G_CALLBACK(on_picked), self);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    return control;
}

/* The widget that takes the focus. */
static GtkWidget *focus_of(HdFieldRow *self)
{
    return HD_IS_NUMBER_BOX(self->control) ? adw_bin_get_child(ADW_BIN(self->control)) : self->control;
}

static void name_control(HdFieldRow *self)
{
    g_autofree char *label = element_of(self->ref) >= 0 ? hd_field_ref_label(self->rulebook, self->ref)
                                                        : g_strdup(hd_tr(self->ref.field->label));
    g_autofree char *reset = g_strdup_printf(_("Reset %s"), label);
    if (HD_IS_PICKER(self->control))
        g_object_set(self->control, "label", label, NULL);
    else
        hd_widget_set_label(focus_of(self), label);
    hd_widget_set_label(self->reset, reset);
}

static void show_choice(HdFieldRow *self, const HdGrimoire *grimoire)
{
    const HdChoices *choices = self->ref.field->choices;
    const HdOption *chosen = hd_choices_get(choices, self->state.value);
    g_auto(GStrv) entries = g_new0(char *, choices->n_options + 1);
    for (guint i = 0; i < choices->n_options; i++) {
        g_autofree char *meaning = hd_hidden_numbers_strip(grimoire, hd_tr(choices->options[i].meaning));
        entries[i] = g_strjoin("\n", hd_tr(choices->options[i].label), meaning, NULL);
    }
    hd_picker_show(HD_PICKER(self->control), (const char *const *)entries,
                   chosen ? (guint)(chosen - choices->options) : 0);
}

static void show_set(HdFieldRow *self)
{
    guint option = 0;
    for (GtkWidget *chip = gtk_widget_get_first_child(self->control); chip;
         chip = gtk_widget_get_next_sibling(chip))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(chip), hd_set_has(self->state.value, option++));
}

static void show_control(HdFieldRow *self, const HdSetup *setup)
{
    const HdField *field = self->ref.field;
    const HdFieldState *state = &self->state;
    if (HD_IS_PIPS(self->control))
        gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self->control)), state->value, state->min,
                                 state->max, 1, 1, 0);
    else if (field->kind == HD_KIND_NUMBER)
        hd_number_box_show(HD_NUMBER_BOX(self->control), state);
    else if (field->kind == HD_KIND_FLAG)
        gtk_switch_set_active(GTK_SWITCH(self->control), state->value != 0);
    else if (field->kind == HD_KIND_CHOICE)
        show_choice(self, setup->grimoire);
    else if (field->kind == HD_KIND_TEXT)
        hd_text_box_show(HD_TEXT_BOX(self->control), state->value);
    else if (field->kind == HD_KIND_SET)
        show_set(self);
    else
        hd_picker_show_casters(HD_PICKER(self->control), setup->grimoire, _("Nobody"),
                               setup->scene->people[field->slot]
                                   ? hd_setup_person(setup, setup->scene->people[field->slot], 1)->name
                                   : NULL);
}

static const char *meaning_of(HdFieldRow *self, const HdSetup *setup)
{
    const HdField *field = self->ref.field;
    int thread = field->owner == HD_OWNER_THREAD ? hd_weave_find_thread(setup->weave, self->ref.index) : -1;
    const char *sense = thread >= 0 ? g_array_index(setup->weave->threads, HdThread, thread).sense : NULL;
    if (field->kind == HD_KIND_PERSON || field->kind == HD_KIND_SET)
        return NULL;
    return hd_field_meaning(field, self->state.value, element_of(self->ref), sense);
}

/* With numbers hidden a player still chooses those of a weave or a scene, but is not told their own. */
static gboolean is_hidden(HdFieldRow *self, const HdSetup *setup)
{
    const HdField *field = self->ref.field;
    return hd_grimoire_hides_numbers(setup->grimoire) && field->kind == HD_KIND_NUMBER &&
           (field->owner == HD_OWNER_CASTER || field->owner == HD_OWNER_ELEMENT);
}

static void show_words(HdFieldRow *self, const HdSetup *setup)
{
    const HdField *field = self->ref.field;
    g_autofree char *meaning = hd_hidden_numbers_strip(setup->grimoire, meaning_of(self, setup));
    g_autofree char *full_help = hd_hidden_numbers_strip(setup->grimoire, hd_tr(field->help));
    /* Help that is the same for every element would be said over and over. */
    const char *help = field->owner == HD_OWNER_ELEMENT || field->owner == HD_OWNER_ITEM ? NULL : full_help;
    gboolean pips = HD_IS_PIPS(self->control) && !hd_grimoire_hides_numbers(setup->grimoire);
    g_autofree char *number = pips ? hd_field_show(field, self->state.value) : NULL;
    g_autofree char *text =
        pips && meaning ? g_strdup_printf("%s · %s", number, meaning) : g_strdup(meaning ? meaning : help);
    hd_label_show(self->meaning, text);
    hd_widget_set_tone(self->meaning, HD_TONE_PLAIN);
    hd_label_show(self->aside, meaning ? NULL : is_hidden(self, setup) ? C_("a number", "hidden") : number);
    hd_widget_set_tooltip(self, meaning || !help ? full_help : NULL);
    if (!HD_IS_PICKER(self->control))
        gtk_accessible_update_property(GTK_ACCESSIBLE(focus_of(self)), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       text ? text : "", -1);
}

static void show_reset(HdFieldRow *self, const HdSetup *setup)
{
    const HdField *field = self->ref.field;
    gboolean resets = self->state.typed && !is_hidden(self, setup) &&
                      (field->computed_default || field->owner == HD_OWNER_HOUSE);
    gtk_widget_set_visible(self->reset, resets);
    if (!resets)
        return;
    g_autofree char *fallback = hd_field_show(field, self->state.fallback);
    g_autofree char *tooltip = g_strdup_printf(_("Reset to %s"), fallback);
    hd_widget_set_tooltip(self->reset, hd_grimoire_hides_numbers(setup->grimoire) ? NULL : tooltip);
}

static void hd_field_row_finalize(GObject *object)
{
    hd_rulebook_unref(HD_FIELD_ROW(object)->rulebook);
    G_OBJECT_CLASS(hd_field_row_parent_class)->finalize(object);
}

static void hd_field_row_class_init(HdFieldRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_field_row_finalize;
    edited_signal = g_signal_new("edited", HD_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/field-row.ui");
    gtk_widget_class_bind_template_child(widget_class, HdFieldRow, body);
    gtk_widget_class_bind_template_child(widget_class, HdFieldRow, line);
    gtk_widget_class_bind_template_child(widget_class, HdFieldRow, reset);
    gtk_widget_class_bind_template_child(widget_class, HdFieldRow, aside);
    gtk_widget_class_bind_template_child(widget_class, HdFieldRow, meaning);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void hd_field_row_init(HdFieldRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hd_field_row_new(HdRulebook *rulebook, HdFieldRef ref)
{
    const char *label = hd_tr(ref.field->label);
    /* Translators: a field and its unit, as in "Extra time (s)" */
    g_autofree char *title =
        ref.field->unit ? g_strdup_printf(_("%s (%s)"), label, hd_tr(ref.field->unit)) : g_strdup(label);
    HdFieldRow *self = g_object_new(HD_TYPE_FIELD_ROW, "title", title, NULL);
    self->rulebook = hd_rulebook_ref(rulebook);
    self->ref = ref;
    self->control = control_new(self);
    gtk_box_append(ref.field->kind == HD_KIND_SET ? self->body : self->line, self->control);
    name_control(self);
    return GTK_WIDGET(self);
}

GtkWidget *hd_field_row_new_for_element(HdRulebook *rulebook, HdFieldRef ref)
{
    HdFieldRow *self = HD_FIELD_ROW(hd_field_row_new(rulebook, ref));
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self),
                                  hd_tr(rulebook->elements->options[ref.index].label));
    gtk_box_prepend(self->line, hd_spool_icon_new(rulebook, ref.index, SPOOL_SIZE));
    gtk_widget_set_margin_start(self->meaning, SPOOL_SIZE + gtk_box_get_spacing(self->line));
    return GTK_WIDGET(self);
}

HdFieldRef hd_field_row_get_ref(HdFieldRow *self)
{
    return self->ref;
}

void hd_field_row_show(HdFieldRow *self, const HdSetup *setup)
{
    gboolean lacks_thread =
        self->ref.field->owner == HD_OWNER_THREAD && hd_weave_find_thread(setup->weave, self->ref.index) < 0;
    self->state = lacks_thread ? (HdFieldState){0} : hd_setup_get(setup, self->ref);
    gtk_widget_set_visible(GTK_WIDGET(self), self->state.shown);
    if (!self->state.shown)
        return;
    self->showing = TRUE;
    show_control(self, setup);
    show_words(self, setup);
    show_reset(self, setup);
    gtk_widget_set_visible(self->control, !is_hidden(self, setup));
    self->showing = FALSE;
}
