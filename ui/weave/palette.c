#include "palette.h"

#include <glib/gi18n-lib.h>

#include "cords.h"
#include "help-text.h"
#include "shapes.h"
#include "swatch.h"
#include "widgets.h"
#include "wrap-box.h"

/* Long enough that a pointer on its way elsewhere previews nothing. */
enum { DWELL_MS = 350 };
/* More buttons than these are made smaller, and then set beside their names. */
enum { MANY = 6, VERY_MANY = 14 };

struct _HdPalette {
    GtkBox parent_instance;
    HdPaletteKind kind;
    HdCanvas *canvas;
    HdRulebook *rulebook; /* which the buttons were made for */
    GPtrArray *buttons;
    GtkWidget *row; /* which takes the next button */
    guint hovered;
    guint dwelling; /* a timeout */
    gboolean previewing;
};

G_DEFINE_FINAL_TYPE(HdPalette, hd_palette, GTK_TYPE_BOX)

static const HdSetup *setup_of(HdPalette *self)
{
    return hd_document_get_setup(hd_document_of(GTK_WIDGET(self)));
}

static gboolean is_knot_spool(HdPalette *self, guint place)
{
    return self->kind == HD_PALETTE_SPOOLS && place == self->rulebook->elements->n_options;
}

static gboolean is_in_use(HdPalette *self, const HdSetup *setup, guint place)
{
    const HdField *form = self->rulebook->plait.form;
    guint n = 0;
    if (self->kind == HD_PALETTE_SPOOLS)
        return hd_weave_find_thread(setup->weave, place) >= 0;
    if (self->kind == HD_PALETTE_FORMS)
        return hd_setup_get(setup, (HdFieldRef){form, 0}).value == form->choices->options[place].value;
    return !setup->weave->outline && hd_shape_find(setup->weave->shape) == &hd_shapes(&n)[place];
}

static HdChange change_of(HdPalette *self, guint place)
{
    const HdField *form = self->rulebook->plait.form;
    guint n = 0;
    if (self->kind == HD_PALETTE_SPOOLS)
        return (HdChange){.kind = HD_CHANGE_ADD, .element = place};
    if (self->kind == HD_PALETTE_FORMS)
        return (HdChange){.kind = HD_CHANGE_FORM, .value = form->choices->options[place].value};

    /* No shape at all is the ring. */
    return (HdChange){.kind = HD_CHANGE_SHAPE, .text = place == 0 ? NULL : hd_shapes(&n)[place].id};
}

static void stop_previewing(HdPalette *self)
{
    g_clear_handle_id(&self->dwelling, g_source_remove);
    if (self->previewing)
        hd_canvas_hover(self->canvas, &(HdChange){0});
    self->previewing = FALSE;
}

static void preview(gpointer data)
{
    HdPalette *self = data;
    self->dwelling = 0;
    if (is_knot_spool(self, self->hovered) || is_in_use(self, setup_of(self), self->hovered))
        return;
    HdChange change = change_of(self, self->hovered);
    self->previewing = TRUE;
    hd_canvas_hover(self->canvas, &change);
}

static void on_enter(HdPalette *self, double x, double y, GtkEventController *motion)
{
    stop_previewing(self);
    if (g_ptr_array_find(self->buttons, gtk_event_controller_get_widget(motion), &self->hovered))
        self->dwelling = g_timeout_add_once(DWELL_MS, preview, self);
}

static void on_clicked(HdPalette *self, GtkWidget *button)
{
    guint place = 0;
    if (!g_ptr_array_find(self->buttons, button, &place))
        return;
    g_clear_handle_id(&self->dwelling, g_source_remove);
    self->previewing = FALSE;
    HdChange change = change_of(self, place);
    if (is_knot_spool(self, place))
        hd_canvas_offer_knots(self->canvas, button);
    else if (self->kind == HD_PALETTE_SPOOLS && is_in_use(self, setup_of(self), place))
        hd_canvas_select(self->canvas, (int)place);
    else
        hd_canvas_commit(self->canvas, &change);
}

static HdSwatch *add_button(HdPalette *self, const char *label, const char *meaning)
{
    gboolean beside = gtk_widget_has_css_class(GTK_WIDGET(self), "very-many");
    GtkWidget *swatch = hd_swatch_new();
    GtkWidget *box =
        beside ? gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4) : gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), swatch);
    if (self->kind != HD_PALETTE_SHAPES)
        gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "wrap-mode",
                                                  PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                                  "max-width-chars", 22, NULL));
    g_autofree char *tooltip = g_strjoin("\n", label, meaning, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
    hd_widget_set_help_tooltip(button, tooltip);
    hd_widget_set_label(button, label);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(motion, "enter", G_CALLBACK(on_enter), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(motion, "leave", G_CALLBACK(stop_previewing), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(button, motion);
    if (self->kind == HD_PALETTE_SPOOLS)
        hd_canvas_add_spool(self->canvas, button,
                            is_knot_spool(self, self->buttons->len) ? HD_KNOT_SPOOL : self->buttons->len);
    g_ptr_array_add(self->buttons, button);
    gtk_box_append(GTK_BOX(self->row), button);
    return HD_SWATCH(swatch);
}

static GtkWidget *add_row(GtkWidget *parent, int spacing)
{
    GtkWidget *row =
        g_object_new(HD_TYPE_WRAP_BOX, "centred", TRUE, "spacing", spacing, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(parent), row);
    return row;
}

/* `heading` may be NULL. */
static void start_group(HdPalette *self, GtkWidget *groups, const char *heading)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *label = gtk_label_new(heading);
    gtk_widget_add_css_class(label, "group");
    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    gtk_box_append(GTK_BOX(group), label);
    gtk_box_append(GTK_BOX(groups), group);
    self->row = add_row(group, 0);
}

static void add_options(HdPalette *self, const HdChoices *choices)
{
    gboolean grouped = FALSE;
    for (guint i = 0; i < choices->n_options; i++)
        grouped |= choices->options[i].group != NULL;
    hd_widget_set_class(self, "many", choices->n_options > MANY);
    hd_widget_set_class(self, "very-many", choices->n_options > VERY_MANY);
    GtkWidget *groups = self->row = add_row(GTK_WIDGET(self), grouped ? 6 : 0);
    for (const HdOption *option = choices->options; option < choices->options + choices->n_options;
         option++) {
        if (grouped && (option == choices->options || g_strcmp0(option->group, option[-1].group) != 0))
            start_group(self, groups, hd_tr(option->group));
        HdSwatch *swatch = add_button(self, hd_tr(option->label), hd_tr(option->meaning));
        if (self->kind == HD_PALETTE_SPOOLS)
            hd_swatch_show_spool(swatch, option->colour, option->texture);
        else
            hd_swatch_show_outline(swatch, option->outline);
    }
}

/* Where a system has forms, they are the one choice of shape. */
static void add_buttons(HdPalette *self)
{
    const HdPlaitRules *rules = &self->rulebook->plait;
    guint n = 0;
    const HdShape *shapes = hd_shapes(&n);
    self->row = GTK_WIDGET(self);
    for (guint i = 0; self->kind == HD_PALETTE_SHAPES && !rules->form && i < n; i++)
        hd_swatch_show_outline(add_button(self, hd_shape_label(&shapes[i]), NULL), shapes[i].outline);
    if (self->kind == HD_PALETTE_FORMS && rules->form)
        add_options(self, rules->form->choices);
    if (self->kind == HD_PALETTE_SPOOLS)
        add_options(self, self->rulebook->elements);
    if (self->kind == HD_PALETTE_SPOOLS && rules->knots)
        hd_swatch_show_spool(add_button(self, hd_tr(rules->knots->item_label), hd_tr(rules->knots->help)),
                             HD_KNOT_COLOUR, NULL);
}

void hd_palette_show(HdPalette *self, const HdSetup *setup)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    if (rulebook != self->rulebook) {
        stop_previewing(self);
        g_ptr_array_set_size(self->buttons, 0);
        hd_box_trim(self, gtk_widget_get_first_child(GTK_WIDGET(self)));
        g_clear_pointer(&self->rulebook, hd_rulebook_unref);
        self->rulebook = hd_rulebook_ref(rulebook);
        add_buttons(self);
        gtk_widget_set_visible(GTK_WIDGET(self), self->buttons->len > 0);
    }
    for (guint i = 0; i < self->buttons->len; i++) {
        gboolean in_use = is_in_use(self, setup, i);
        if (in_use == gtk_widget_has_css_class(self->buttons->pdata[i], "in-use"))
            continue;
        hd_widget_set_class(self->buttons->pdata[i], "in-use", in_use);
        gtk_accessible_update_state(self->buttons->pdata[i], GTK_ACCESSIBLE_STATE_PRESSED, in_use, -1);
    }
}

/* One stop for Tab, and the arrow keys move within it. */
static gboolean hd_palette_focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
        return GTK_WIDGET_CLASS(hd_palette_parent_class)->focus(widget, direction);
    return !gtk_widget_get_focus_child(widget) && gtk_widget_grab_focus(widget);
}

static gboolean hd_palette_grab_focus(GtkWidget *widget)
{
    const GPtrArray *buttons = HD_PALETTE(widget)->buttons;
    return buttons->len > 0 && gtk_widget_grab_focus(buttons->pdata[0]);
}

static void hd_palette_unmap(GtkWidget *widget)
{
    stop_previewing(HD_PALETTE(widget));
    GTK_WIDGET_CLASS(hd_palette_parent_class)->unmap(widget);
}

static void hd_palette_finalize(GObject *object)
{
    HdPalette *self = HD_PALETTE(object);
    g_clear_handle_id(&self->dwelling, g_source_remove);
    g_ptr_array_unref(self->buttons);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_palette_parent_class)->finalize(object);
}

static void hd_palette_class_init(HdPaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_palette_finalize;
    GTK_WIDGET_CLASS(klass)->focus = hd_palette_focus;
    GTK_WIDGET_CLASS(klass)->grab_focus = hd_palette_grab_focus;
    GTK_WIDGET_CLASS(klass)->unmap = hd_palette_unmap;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "palette");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void hd_palette_init(HdPalette *self)
{
    self->buttons = g_ptr_array_new();
}

void hd_palette_set_up(HdPalette *self, HdPaletteKind kind, HdCanvas *canvas)
{
    self->kind = kind;
    self->canvas = canvas;
}
