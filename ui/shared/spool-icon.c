#include "spool-icon.h"

#include "picture.h"
#include "widgets.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer element)
{
    hd_picture_paint_spool(cr, element, MIN(width, height), hd_current_theme());
}

GtkWidget *hd_spool_icon_new(HdRulebook *rulebook, guint element, int size)
{
    GtkWidget *icon =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    g_object_set_data_full(G_OBJECT(icon), "rulebook", hd_rulebook_ref(rulebook),
                           (GDestroyNotify)hd_rulebook_unref);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw, &rulebook->elements->options[element], NULL);
    hd_widget_follow_theme(icon);
    return icon;
}
