#include "page-image.h"

#include <glib/gi18n-lib.h>

#include "job.h"
#include "painted.h"
#include "widgets.h"

enum { LEAST_WIDTH = 200 };

struct _HdPageImage {
    GtkWidget parent_instance;
    HdPages *pages;
    guint page;
    GdkTexture *texture;
    gboolean is_current; /* the texture is of these pages */
    HdJob *painting;
};

G_DEFINE_FINAL_TYPE(HdPageImage, hd_page_image, GTK_TYPE_WIDGET)

typedef struct {
    HdPages *pages;
    guint page;
    int width;
} Request;

static void request_free(Request *request)
{
    hd_pages_unref(request->pages);
    g_free(request);
}

/* Cairo puts each letter on a whole pixel, which spoils small type: a coarse page is painted finer and
 * reduced. */
static void paint_page(cairo_t *cr, double width, double height, gpointer data)
{
    const Request *request = data;
    double scale = width / request->pages->width;
    int fineness = scale < 2 ? 2 : 1;
    cairo_surface_t *fine =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width * fineness, (int)height * fineness);
    cairo_t *painter = cairo_create(fine);
    cairo_set_source_rgb(painter, 1, 1, 1);
    cairo_paint(painter);
    cairo_scale(painter, scale * fineness, scale * fineness);
    hd_pages_paint(request->pages, request->page, painter);
    cairo_destroy(painter);

    cairo_scale(cr, 1.0 / fineness, 1.0 / fineness);
    cairo_set_source_surface(cr, fine, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(fine);
}

static gpointer paint(gpointer data, HdProgress progress, GError **error)
{
    const Request *request = data;
    int height = (int)ceil(request->pages->height * request->width / request->pages->width);
    return hd_paint_texture(request->width, height, 1, paint_page, data);
}

static void on_painted(gpointer owner, gpointer result, const GError *error, gpointer input)
{
    HdPageImage *self = owner;
    const Request *request = input;
    g_autoptr(GdkTexture) texture = result;
    if (self->pages && request->page == self->page && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        g_set_object(&self->texture, texture);
        self->is_current = request->pages == self->pages;
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hd_page_image_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPageImage *self = HD_PAGE_IMAGE(widget);
    int width = gtk_widget_get_width(widget), pixels = width * gtk_widget_get_scale_factor(widget);
    if (self->texture)
        hd_snapshot_painted(snapshot, widget, self->texture,
                            &GRAPHENE_RECT_INIT(0, 0, width, gtk_widget_get_height(widget)));
    if (!self->pages || self->painting || pixels <= 0 ||
        (self->texture && self->is_current && gdk_texture_get_width(self->texture) == pixels))
        return;

    Request *request = g_new(Request, 1);
    *request = (Request){hd_pages_ref(self->pages), self->page, pixels};
    static const HdJobKind painting = {paint, on_painted, (GDestroyNotify)request_free, g_object_unref};
    hd_job_start(&self->painting, &painting, self, request);
}

static GtkSizeRequestMode hd_page_image_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void hd_page_image_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    const HdPages *pages = HD_PAGE_IMAGE(widget)->pages;
    double ratio = pages ? pages->height / pages->width : G_SQRT2;
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? LEAST_WIDTH
                              : (int)ceil(MAX(for_size, LEAST_WIDTH) * ratio);
}

static void hd_page_image_unmap(GtkWidget *widget)
{
    g_clear_object(&HD_PAGE_IMAGE(widget)->texture);
    GTK_WIDGET_CLASS(hd_page_image_parent_class)->unmap(widget);
}

void hd_page_image_show(HdPageImage *self, HdPages *pages, guint page)
{
    /* A list that has just become shorter may keep a row past its end. */
    if (pages && page >= pages->pages->len)
        pages = NULL;
    if (!pages || page != self->page)
        g_clear_object(&self->texture);
    g_autoptr(HdPages) previous = self->pages;
    self->pages = pages ? hd_pages_ref(pages) : NULL;
    self->page = page;
    self->is_current = self->is_current && previous == pages;
    if (pages) {
        g_autofree char *label = g_strdup_printf(_("Page %u of %u"), page + 1, pages->pages->len);
        hd_widget_set_label(self, label);
    } else {
        gtk_accessible_reset_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL);
    }
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void hd_page_image_finalize(GObject *object)
{
    HdPageImage *self = HD_PAGE_IMAGE(object);
    g_clear_pointer(&self->pages, hd_pages_unref);
    g_clear_object(&self->texture);
    G_OBJECT_CLASS(hd_page_image_parent_class)->finalize(object);
}

static void hd_page_image_class_init(HdPageImageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_page_image_finalize;
    widget_class->snapshot = hd_page_image_snapshot;
    widget_class->get_request_mode = hd_page_image_get_request_mode;
    widget_class->measure = hd_page_image_measure;
    widget_class->unmap = hd_page_image_unmap;
    gtk_widget_class_set_css_name(widget_class, "handout-page");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void hd_page_image_init(HdPageImage *self)
{
}
