#include "weave-card.h"

#include <glib/gi18n-lib.h>

enum { PLAIT_SIZE = 44, TEXT_START = PLAIT_SIZE + 10, LINE_GAP = 1 };

typedef enum { NAME, SUMMARY, N_LINES } Line;

struct _HdWeaveCard {
    GtkWidget parent_instance;
    GtkWidget *plait;
    GtkWidget *mark;             /* made when first wanted */
    PangoLayout *lines[N_LINES]; /* NULL until it shows a weave */
};

G_DEFINE_FINAL_TYPE(HdWeaveCard, hd_weave_card, GTK_TYPE_WIDGET)

/* The summary looks as a label of the class "meaning" does. */
static const struct {
    const char *attributes;
    float alpha;
} styles[N_LINES] = {[NAME] = {"0 -1 weight semibold", 1}, [SUMMARY] = {"0 -1 scale 0.86", 0.7F}};

static void set_line(HdWeaveCard *self, Line line, const char *text)
{
    if (!self->lines[line]) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_from_string(styles[line].attributes);
        self->lines[line] = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
        pango_layout_set_attributes(self->lines[line], attributes);
        pango_layout_set_ellipsize(self->lines[line], PANGO_ELLIPSIZE_END);
        pango_layout_set_single_paragraph_mode(self->lines[line], TRUE);
    }
    pango_layout_set_text(self->lines[line], text, -1);
}

void hd_weave_card_show(HdWeaveCard *self, HdLook *look, const char *name, const char *summary)
{
    hd_plait_image_take_look(HD_PLAIT_IMAGE(self->plait), look);
    hd_plait_image_paint_ahead(HD_PLAIT_IMAGE(self->plait));
    set_line(self, NAME, name);
    set_line(self, SUMMARY, summary);
    hd_widget_set_label(self, summary); /* the plait has the name */
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hd_weave_card_mark(HdWeaveCard *self, gboolean gm_only)
{
    if (gm_only && !self->mark) {
        self->mark = g_object_new(GTK_TYPE_LABEL, "label", _("GM"), "halign", GTK_ALIGN_START, "valign",
                                  GTK_ALIGN_END, "tooltip-text", _("Kept from players"), NULL);
        gtk_widget_add_css_class(self->mark, "gm-mark");
        gtk_widget_set_parent(self->mark, GTK_WIDGET(self));
    }
    if (self->mark)
        gtk_widget_set_visible(self->mark, gm_only);
}

/* Each line stands against the plait, whichever way its own script runs. */
static void snapshot_lines(HdWeaveCard *self, GtkSnapshot *snapshot)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int room = MAX(gtk_widget_get_width(widget) - TEXT_START, 0);
    int spare = gtk_widget_get_height(widget) - LINE_GAP;
    PangoRectangle extents[N_LINES];
    for (Line line = 0; line < N_LINES; line++) {
        pango_layout_set_width(self->lines[line], room * PANGO_SCALE);
        pango_layout_get_pixel_extents(self->lines[line], NULL, &extents[line]);
        spare -= extents[line].height;
    }
    int y = spare / 2;
    for (Line line = 0; line < N_LINES; line++) {
        int x =
            gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? room - extents[line].width : TEXT_START;
        GdkRGBA ink;
        gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
        ink.alpha *= styles[line].alpha;
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(x - extents[line].x, y));
        gtk_snapshot_append_layout(snapshot, self->lines[line], &ink);
        gtk_snapshot_restore(snapshot);
        y += extents[line].height + LINE_GAP;
    }
}

static void hd_weave_card_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GTK_WIDGET_CLASS(hd_weave_card_parent_class)->snapshot(widget, snapshot);
    if (HD_WEAVE_CARD(widget)->lines[NAME])
        snapshot_lines(HD_WEAVE_CARD(widget), snapshot);
}

static gboolean hd_weave_card_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                            GtkTooltip *tooltip)
{
    PangoLayout *const *lines = HD_WEAVE_CARD(widget)->lines;
    if (!lines[NAME] ||
        !(pango_layout_is_ellipsized(lines[NAME]) || pango_layout_is_ellipsized(lines[SUMMARY])))
        return FALSE;
    g_autofree char *text =
        g_strconcat(pango_layout_get_text(lines[NAME]), "\n", pango_layout_get_text(lines[SUMMARY]), NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void hd_weave_card_dispose(GObject *object)
{
    HdWeaveCard *self = HD_WEAVE_CARD(object);
    g_clear_pointer(&self->plait, gtk_widget_unparent);
    g_clear_pointer(&self->mark, gtk_widget_unparent);
    for (Line line = 0; line < N_LINES; line++)
        g_clear_object(&self->lines[line]);
    G_OBJECT_CLASS(hd_weave_card_parent_class)->dispose(object);
}

static void hd_weave_card_class_init(HdWeaveCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_weave_card_dispose;
    widget_class->snapshot = hd_weave_card_snapshot;
    widget_class->query_tooltip = hd_weave_card_query_tooltip;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "weavecard");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void hd_weave_card_init(HdWeaveCard *self)
{
    self->plait = hd_plait_image_new(PLAIT_SIZE, HD_PICTURE_SMALL);
    gtk_widget_set_halign(self->plait, GTK_ALIGN_START);
    gtk_widget_set_valign(self->plait, GTK_ALIGN_CENTER);
    gtk_widget_set_parent(self->plait, GTK_WIDGET(self));
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

GtkWidget *hd_weave_card_new(void)
{
    return g_object_new(HD_TYPE_WEAVE_CARD, NULL);
}
