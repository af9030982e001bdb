#include "setting-row.h"

#include <glib/gi18n-lib.h>

#include "code-box.h"
#include "dice-menu.h"
#include "editing.h"
#include "outline-dialog.h"
#include "picker.h"
#include "setting-result.h"
#include "swatch.h"
#include "textures.h"
#include "widgets.h"
#include "wrap-box.h"

#define VALUE_KEY "hd-value"

struct _HdSettingRow {
    GtkBox parent_instance;
    GtkWidget *head, *label, *fault, *result, *help;
    GtkWidget *control;
    GtkWidget *chooser; /* of any colour, after the usual ones */
    HdSetting setting;
    GStringChunk *strings;
    HdOffers offers;
    char *value, *pending;
    gboolean fills, showing;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdSettingRow, hd_setting_row, GTK_TYPE_BOX)

static void edit(HdSettingRow *self, const char *value)
{
    if (self->showing)
        return;
    g_free(self->pending);
    self->pending = g_strdup(value);
    g_signal_emit(self, edited_signal, 0);
}

/* Controls */

static void on_typed(HdSettingRow *self)
{
    g_autofree char *text = HD_IS_CODE_BOX(self->control)
                                ? hd_code_box_dup_text(HD_CODE_BOX(self->control))
                                : g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    edit(self, text);
}

static void on_switched(HdSettingRow *self)
{
    const char *on = self->setting.values ? self->setting.values : "true";
    edit(self, gtk_switch_get_active(GTK_SWITCH(self->control)) ? on : "");
}

static void on_picked(HdSettingRow *self, guint position)
{
    edit(self, self->offers.values->pdata[position]);
}

static void on_toggled(HdSettingRow *self, GtkWidget *button)
{
    g_autoptr(GString) several = g_string_new(NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(self->control); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_TOGGLE_BUTTON(child) && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(child)))
            g_string_append_printf(several, " %s",
                                   (const char *)g_object_get_data(G_OBJECT(child), VALUE_KEY));
    edit(self, self->setting.kind == HD_SETTING_SEVERAL ? several->str
                                                        : g_object_get_data(G_OBJECT(button), VALUE_KEY));
}

static void on_colour_set(HdSettingRow *self)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->chooser), &rgba);
    g_autofree char *colour =
        g_strdup_printf("#%02x%02x%02x", (guint)lroundf(rgba.red * 255), (guint)lroundf(rgba.green * 255),
                        (guint)lroundf(rgba.blue * 255));
    edit(self, colour);
}

static void on_draw(HdSettingRow *self)
{
    hd_outline_dialog_present(GTK_WIDGET(self), self->value, G_CALLBACK(edit));
}

static void on_recipe(HdSettingRow *self, const char *formula)
{
    hd_code_box_show(HD_CODE_BOX(self->control), formula);
    edit(self, formula);
}

static GtkWidget *add_toggle(HdSettingRow *self, const char *value, const char *label, GtkWidget *child)
{
    GtkWidget *button = gtk_toggle_button_new_with_label(label);
    gtk_widget_add_css_class(button, child ? "spool-choice" : "chip");
    if (child) {
        gtk_button_set_child(GTK_BUTTON(button), child);
        gtk_widget_set_tooltip_text(button, label);
        hd_widget_set_label(button, label);
    }
    g_object_set_data_full(G_OBJECT(button), VALUE_KEY, g_strdup(value), g_free);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_toggled), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_box_append(GTK_BOX(self->control), button);
    return button;
}

static void add_spools(HdSettingRow *self)
{
    static const char *const textures[HD_N_TEXTURES] = {
        N_("Plain"), N_("Dashes"), N_("Dots"),     N_("Bars"),   N_("Waves"),  N_("Chevrons"),
        N_("Twist"), N_("Stripe"), N_("Diamonds"), N_("Sparks"), N_("Scales"), N_("Crosses")};
    static const char *const colours[] = {N_("Flame"),  N_("Blue"),    N_("Green"),  N_("Gold"),
                                          N_("Violet"), N_("Teal"),    N_("Pink"),   N_("Brown"),
                                          N_("Silver"), N_("Crimson"), N_("Indigo"), N_("Lime")};
    gboolean is_colour = self->setting.kind == HD_SETTING_COLOUR;
    const char *const *values = is_colour ? hd_element_colours : hd_texture_ids;
    for (guint i = 0; values[i]; i++)
        add_toggle(self, values[i], _(is_colour ? colours[i] : textures[i]), hd_swatch_new());
    if (!is_colour)
        return;
    self->chooser = g_object_new(GTK_TYPE_COLOR_BUTTON, "show-editor", TRUE, "modal", TRUE, "title",
                                 _("Any Colour"), "tooltip-text", _("Any Colour"), NULL);
    hd_widget_set_label(gtk_widget_get_first_child(self->chooser), _("Any Colour"));
    g_signal_connect_swapped(self->chooser, "color-set", G_CALLBACK(on_colour_set), self);
    gtk_box_append(GTK_BOX(self->head), self->chooser);
}

static GtkWidget *connected(HdSettingRow *self, GtkWidget *control, const char *signal, GCallback handler)
{
    g_signal_connect_object(control, signal, handler, self, G_CONNECT_SWAPPED);
    return control;
}

static void add_to_head(HdSettingRow *self, GtkWidget *widget)
{
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self->head), widget);
}

static GtkWidget *control_new(HdSettingRow *self, const char *label)
{
    HdSettingKind kind = self->setting.kind;
    switch (kind) {
    case HD_SETTING_LINE:
    case HD_SETTING_NUMBER:
        return connected(
            self,
            g_object_new(GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", 7, "max-width-chars", 7, NULL),
            "changed", G_CALLBACK(on_typed));
    case HD_SETTING_FLAG:
        return connected(self, gtk_switch_new(), "notify::active", G_CALLBACK(on_switched));
    case HD_SETTING_PICK:
        return connected(self, g_object_new(HD_TYPE_PICKER, "label", label, "width-request", 170, NULL),
                         "picked", G_CALLBACK(on_picked));
    case HD_SETTING_SEVERAL:
    case HD_SETTING_COLOUR:
    case HD_SETTING_TEXTURE:
        return hd_wrap_box_new(4);
    case HD_SETTING_OUTLINE:
        return g_object_new(HD_TYPE_SWATCH, "css-classes", (const char *[]){"silhouette", NULL}, NULL);
    default:
        return connected(self, hd_code_box_new(kind, label, self->fills), "edited", G_CALLBACK(on_typed));
    }
}

static void build(HdSettingRow *self)
{
    HdSettingKind kind = self->setting.kind;
    const char *label = _(self->setting.label);
    hd_label_show(self->label, label);
    hd_label_show(self->help, self->setting.help ? _(self->setting.help) : NULL);
    self->control = control_new(self, label);
    hd_widget_set_label(self->control, label);
    if (kind == HD_SETTING_NUMBER || kind == HD_SETTING_FLAG || kind == HD_SETTING_PICK ||
        kind == HD_SETTING_OUTLINE)
        add_to_head(self, self->control);
    else
        gtk_box_insert_child_after(GTK_BOX(self), self->control, self->head);
    if (kind == HD_SETTING_COLOUR || kind == HD_SETTING_TEXTURE)
        add_spools(self);
    if (kind == HD_SETTING_OUTLINE)
        add_to_head(self,
                    connected(self, gtk_button_new_with_label(_("Draw…")), "clicked", G_CALLBACK(on_draw)));
    if (kind == HD_SETTING_DICE)
        add_to_head(self,
                    connected(self, g_object_new(HD_TYPE_DICE_MENU, NULL), "chosen", G_CALLBACK(on_recipe)));
    gtk_widget_set_visible(self->head, !self->fills);
}

/* Showing */

static void show_offers(HdSettingRow *self, const HdRulebookSource *source, const xmlNode *part)
{
    g_auto(HdOffers) old = self->offers;
    self->offers = hd_setting_offers(source, part, &self->setting);
    if (self->setting.kind == HD_SETTING_PICK ||
        (old.values && g_strv_equal((gpointer)old.values->pdata, (gpointer)self->offers.values->pdata)))
        return;
    hd_box_trim(self->control, gtk_widget_get_first_child(self->control));
    for (guint i = 0; i < self->offers.values->len; i++)
        add_toggle(self, self->offers.values->pdata[i], self->offers.labels->pdata[i], NULL);
}

/* Each spool is the element as it would be with that choice. */
static void show_toggles(HdSettingRow *self, const xmlNode *part)
{
    gboolean is_colour = self->setting.kind == HD_SETTING_COLOUR;
    for (GtkWidget *button = gtk_widget_get_first_child(self->control); button;
         button = gtk_widget_get_next_sibling(button)) {
        const char *value = g_object_get_data(G_OBJECT(button), VALUE_KEY);
        GtkWidget *child = gtk_button_get_child(GTK_BUTTON(button));
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), hd_words_have(self->value, value));
        if (HD_IS_SWATCH(child))
            hd_swatch_show_spool(HD_SWATCH(child),
                                 hd_colour_value(is_colour ? value : hd_xml_get(part, "colour")),
                                 is_colour ? hd_xml_get(part, "texture") : value);
    }
    GdkRGBA rgba;
    if (is_colour && gdk_rgba_parse(&rgba, self->value))
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->chooser), &rgba);
}

static void show_value(HdSettingRow *self, const xmlNode *part, gboolean retype)
{
    GtkWidget *control = self->control;
    guint position = 0;
    if (HD_IS_CODE_BOX(control) && retype)
        hd_code_box_show(HD_CODE_BOX(control), self->value);
    else if (GTK_IS_ENTRY(control) && retype)
        gtk_editable_set_text(GTK_EDITABLE(control), self->value);
    else if (GTK_IS_SWITCH(control))
        gtk_switch_set_active(GTK_SWITCH(control),
                              *self->value && !hd_words_have("false no off 0 number", self->value));
    else if (HD_IS_PICKER(control) &&
             g_ptr_array_find_with_equal_func(self->offers.values, self->value, g_str_equal, &position))
        hd_picker_show(HD_PICKER(control), (const char *const *)self->offers.labels->pdata, position);
    else if (HD_IS_SWATCH(control))
        hd_swatch_show_outline(HD_SWATCH(control), *self->value ? self->value : NULL);
    else if (HD_IS_WRAP_BOX(control))
        show_toggles(self, part);
}

static void show_result(HdSettingRow *self, const xmlNode *part, const HdSetup *setup)
{
    HdSettingKind kind = self->setting.kind;
    double number = 0;
    gboolean asks = (kind == HD_SETTING_FORMULA || kind == HD_SETTING_DICE || kind == HD_SETTING_PHRASE) &&
                    !hd_xml_is(part, "expect") &&
                    !hd_field_parse(&(HdField){.id = "", .min = -1e12, .max = 1e12, .step = 1e-6},
                                    self->value, &number, NULL);
    g_autofree char *result = asks ? hd_setting_result(setup, part, &self->setting, self->value) : NULL;
    /* Translators: a weave's name, and what a formula comes to for it */
    g_autofree char *text =
        result && *result ? g_strdup_printf(_("%s → %s"), setup->weave->name, result) : NULL;
    hd_label_show(self->result, text);
}

void hd_setting_row_show(HdSettingRow *self, const HdRulebookSource *source, const xmlNode *part,
                         const HdSetup *setup, gboolean taking)
{
    g_autofree char *old = self->value;
    self->value = hd_setting_value(source, part, &self->setting);
    gboolean retype = g_strcmp0(old, self->value) != 0 && !(taking && self->pending);
    if (retype)
        hd_setting_row_answer(self, NULL);
    self->showing = TRUE;
    if (self->setting.kind == HD_SETTING_PICK || self->setting.kind == HD_SETTING_SEVERAL)
        show_offers(self, source, part);
    if (!self->pending || taking)
        show_value(self, part, retype);
    self->showing = FALSE;
    show_result(self, part, setup);
}

void hd_setting_row_answer(HdSettingRow *self, const GError *error)
{
    const HdErrorPlace *place = error ? hd_error_place(error) : NULL;
    g_autofree char *fault = error ? hd_editing_fault(error) : NULL;
    g_autofree char *placed =
        self->fills && place ? g_strdup_printf(_("Line %ld: %s"), place->line, place->text) : NULL;
    if (!error)
        g_clear_pointer(&self->pending, g_free);
    hd_label_show(self->fault, placed ? placed : fault);
    hd_widget_set_class(self->result, "stale", error != NULL);
    if (HD_IS_CODE_BOX(self->control))
        hd_code_box_show_fault(HD_CODE_BOX(self->control), error);
    else
        hd_widget_set_class(self->control, "error", error != NULL);
}

const HdSetting *hd_setting_row_get_setting(HdSettingRow *self)
{
    return &self->setting;
}

const char *hd_setting_row_get_pending(HdSettingRow *self)
{
    return self->pending;
}

static gboolean hd_setting_row_grab_focus(GtkWidget *widget)
{
    GtkWidget *control = HD_SETTING_ROW(widget)->control;
    return gtk_widget_grab_focus(control) || gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void hd_setting_row_finalize(GObject *object)
{
    HdSettingRow *self = HD_SETTING_ROW(object);
    g_string_chunk_free(self->strings);
    hd_offers_clear(&self->offers);
    g_free(self->value);
    g_free(self->pending);
    G_OBJECT_CLASS(hd_setting_row_parent_class)->finalize(object);
}

static void hd_setting_row_class_init(HdSettingRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_setting_row_finalize;
    widget_class->grab_focus = hd_setting_row_grab_focus;
    edited_signal =
        g_signal_new("edited", HD_TYPE_SETTING_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/setting-row.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSettingRow, head);
    gtk_widget_class_bind_template_child(widget_class, HdSettingRow, label);
    gtk_widget_class_bind_template_child(widget_class, HdSettingRow, fault);
    gtk_widget_class_bind_template_child(widget_class, HdSettingRow, result);
    gtk_widget_class_bind_template_child(widget_class, HdSettingRow, help);
}

static void hd_setting_row_init(HdSettingRow *self)
{
    self->strings = g_string_chunk_new(64);
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hd_setting_row_new(const HdSetting *setting, gboolean fills)
{
    HdSettingRow *self = g_object_new(HD_TYPE_SETTING_ROW, NULL);
    self->fills = fills;
    self->setting = *setting;
    /* A cell's texts are its column's, which an edit ends. */
    const char **texts[] = {&self->setting.attribute, &self->setting.label, &self->setting.help};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = *texts[i] ? g_string_chunk_insert(self->strings, *texts[i]) : NULL;
    build(self);
    return GTK_WIDGET(self);
}
