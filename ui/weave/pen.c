#include "pen.h"

#include <glib/gi18n-lib.h>

#include "pen-sheet.h"
#include "shapes.h"
#include "swatch.h"
#include "widgets.h"
#include "wrap-box.h"

#define OUTLINE_KEY "hd-outline"

struct _HdPen {
    GtkBox parent_instance;
    HdPenSheet *sheet;
    GtkMenuButton *start;
    GtkFlowBox *starts;
    GtkWidget *hint, *repeats, *clear, *stroke_tools;
    GtkToggleButton *mirror, *corner, *loop, *core;
    GtkRange *width;
};

G_DEFINE_FINAL_TYPE(HdPen, hd_pen, GTK_TYPE_BOX)

static guint edited_signal, done_signal, starts_signal;

void hd_pen_show(HdPen *self, const char *outline)
{
    hd_pen_sheet_show(self->sheet, outline);
}

void hd_pen_show_threads(HdPen *self, const HdLook *look)
{
    hd_pen_sheet_show_threads(self->sheet, look);
}

static const char *hint_for(const HdPenState *state)
{
    if (state->refusal)
        return state->refusal;
    if (state->outline.n == 0)
        return _("Draw a sigil, or press N. End at the start to close it.");
    if (state->spot.stroke < 0)
        return _("Draw on, or drag a point. Double-click a band for another.");
    if (state->outline.strokes[state->spot.stroke].core && !state->has_core)
        return _("This stroke will show once a thread is the core.");
    return _("Arrow keys move it, and Space goes to the next point.");
}

static void on_changed(HdPen *self)
{
    const HdPenState *state = hd_pen_sheet_get_state(self->sheet);
    const HdStroke *stroke = state->spot.stroke >= 0 ? &state->outline.strokes[state->spot.stroke] : NULL;
    hd_label_show(self->hint, hint_for(state));
    hd_widget_set_class(self->hint, "refusal", state->refusal != NULL);
    guint times = 1;
    for (GtkWidget *button = gtk_widget_get_first_child(self->repeats); button;
         button = gtk_widget_get_next_sibling(button))
        if (times++ == state->outline.repeats)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    gtk_toggle_button_set_active(self->mirror, state->outline.mirrored);
    gtk_toggle_button_set_active(self->corner, stroke && !stroke->at[state->spot.point].curved);
    gtk_toggle_button_set_active(self->loop, stroke && stroke->closed);
    gtk_toggle_button_set_active(self->core, stroke && stroke->core);
    gtk_range_set_value(self->width, state->width);
    gtk_widget_set_sensitive(self->clear, state->outline.n > 0);
    gtk_widget_set_sensitive(self->stroke_tools, stroke != NULL);
}

static void on_edited(HdPen *self, const HdPenEdit *edit)
{
    g_signal_emit(self, edited_signal, 0, edit);
}

/* A tool's button is known by its name in the template. */
static void on_tool(HdPen *self, GtkBuildable *button)
{
    static const char *const ids[] = {[HD_PEN_MIRROR] = "mirror",
                                      [HD_PEN_CLEAR] = "clear",
                                      [HD_PEN_ADD_POINT] = "add_point",
                                      [HD_PEN_REMOVE_POINT] = "remove_point",
                                      [HD_PEN_REMOVE_STROKE] = "remove_stroke",
                                      [HD_PEN_CORNER] = "corner",
                                      [HD_PEN_LOOP] = "loop",
                                      [HD_PEN_CORE] = "core"};
    for (guint kind = 0; kind < G_N_ELEMENTS(ids); kind++)
        if (g_strcmp0(ids[kind], gtk_buildable_get_buildable_id(button)) == 0)
            hd_pen_sheet_change(self->sheet, (HdPenChange){kind}, FALSE);
    if (!gtk_widget_is_sensitive(GTK_WIDGET(button)))
        gtk_widget_grab_focus(GTK_WIDGET(self->sheet));
}

static void on_repeat(HdPen *self, GtkWidget *button)
{
    hd_pen_sheet_change(self->sheet, (HdPenChange){HD_PEN_REPEAT, hd_widget_get_position(button) + 1}, FALSE);
}

static gboolean on_width(HdPen *self, GtkScrollType scroll, double width)
{
    hd_pen_sheet_change(self->sheet, (HdPenChange){HD_PEN_WIDTH, round(width)}, TRUE);
    return TRUE;
}

static void on_start(HdPen *self, GtkFlowBoxChild *child)
{
    gtk_menu_button_popdown(self->start);
    hd_pen_sheet_start_from(self->sheet, g_object_get_data(G_OBJECT(child), OUTLINE_KEY));
    gtk_widget_grab_focus(GTK_WIDGET(self->sheet));
}

void hd_pen_add_start(HdPen *self, const char *label, const char *outline)
{
    GtkWidget *swatch = hd_swatch_new(), *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", label, NULL);
    hd_swatch_show_outline(HD_SWATCH(swatch), outline);
    gtk_box_append(GTK_BOX(box), swatch);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", 7, "max-width-chars", 9, NULL));
    hd_widget_set_label(child, label);
    g_object_set_data_full(G_OBJECT(child), OUTLINE_KEY, g_strdup(outline), g_free);
    gtk_flow_box_append(self->starts, child);
}

static void list_starts(GtkMenuButton *button, gpointer data)
{
    HdPen *self = data;
    guint n = 0;
    const HdShape *shapes = hd_shapes(&n);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->starts)));)
        gtk_flow_box_remove(self->starts, child);
    for (guint i = 0; i < n; i++)
        hd_pen_add_start(self, hd_shape_label(&shapes[i]),
                         shapes[i].outline ? shapes[i].outline : HD_RING_OUTLINE);
    g_signal_emit(self, starts_signal, 0);
}

static void on_done(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_signal_emit(widget, done_signal, 0);
}

static gboolean hd_pen_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(HD_PEN(widget)->sheet));
}

static void hd_pen_class_init(HdPenClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GType type = G_TYPE_FROM_CLASS(klass);
    edited_signal =
        g_signal_new("edited", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    done_signal = g_signal_new("done", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    starts_signal =
        g_signal_new("starts-wanted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    widget_class->grab_focus = hd_pen_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "pen");
    gtk_widget_class_install_action(widget_class, "pen.done", NULL, on_done);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "pen.done", NULL);

    g_type_ensure(HD_TYPE_PEN_SHEET);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/pen.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPen, sheet);
    gtk_widget_class_bind_template_child(widget_class, HdPen, start);
    gtk_widget_class_bind_template_child(widget_class, HdPen, starts);
    gtk_widget_class_bind_template_child(widget_class, HdPen, hint);
    gtk_widget_class_bind_template_child(widget_class, HdPen, repeats);
    gtk_widget_class_bind_template_child(widget_class, HdPen, clear);
    gtk_widget_class_bind_template_child(widget_class, HdPen, stroke_tools);
    gtk_widget_class_bind_template_child(widget_class, HdPen, mirror);
    gtk_widget_class_bind_template_child(widget_class, HdPen, corner);
    gtk_widget_class_bind_template_child(widget_class, HdPen, loop);
    gtk_widget_class_bind_template_child(widget_class, HdPen, core);
    gtk_widget_class_bind_template_child(widget_class, HdPen, width);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_tool);
    gtk_widget_class_bind_template_callback(widget_class, on_width);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void hd_pen_init(HdPen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->start, list_starts, self, NULL);
    for (guint times = 1; times <= HD_OUTLINE_MAX_REPEATS; times++) {
        g_autofree char *digit = g_strdup_printf("%u", times);
        g_autofree char *label = times == 1 ? g_strdup(_("No rotation"))
                                            : g_strdup_printf(_("Repeat %u times around the centre"), times);
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", digit, "tooltip-text", label, "focus-on-click",
                         FALSE, "group", gtk_widget_get_first_child(self->repeats), NULL);
        g_signal_connect_object(button, "clicked", G_CALLBACK(on_repeat), self,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        gtk_box_append(GTK_BOX(self->repeats), button);
    }
    on_changed(self);
}
