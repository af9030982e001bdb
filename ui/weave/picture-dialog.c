#include "picture-dialog.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "export.h"
#include "files.h"
#include "painted.h"
#include "picture.h"
#include "privacy.h"
#include "split-box.h"

enum { COPY_SIZE = 1200, PREVIEW_SIZE = 340 };

/* In the order of the dialog's lists. */
typedef enum { FORMAT_PNG, FORMAT_SVG } Format;
typedef enum { GROUND_DARK, GROUND_PAPER, GROUND_NONE } Ground;

/* All that a picture depends on. It owns the look. */
typedef struct {
    HdLook *look;
    Format format;
    int size;
    HdTheme theme;
    HdPictureFlags flags;
} Order;

struct _HdPictureDialog {
    AdwWindow parent_instance;
    GtkPicture *preview;
    AdwComboRow *format, *ground;
    GtkSpinButton *size;
    GtkSwitch *named, *labelled, *numbered;
    GtkWidget *numbers_row;
    HdSetup *setup;
};

G_DEFINE_FINAL_TYPE(HdPictureDialog, hd_picture_dialog, ADW_TYPE_WINDOW)

static void order_free(gpointer data)
{
    Order *order = data;
    hd_look_free(order->look);
    g_free(order);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Order, order_free)

static Order *order_new(HdPictureDialog *self)
{
    Ground ground = adw_combo_row_get_selected(self->ground);
    Order *order = g_new0(Order, 1);
    order->look = gtk_switch_get_active(self->numbered) ? hd_look_new(self->setup)
                                                        : hd_privacy_public_look(self->setup);
    order->format = adw_combo_row_get_selected(self->format);
    order->size = gtk_spin_button_get_value_as_int(self->size);
    order->theme = ground == GROUND_DARK ? HD_THEME_DARK : HD_THEME_PAPER;
    order->flags = (ground == GROUND_NONE ? 0 : HD_PICTURE_GROUND) |
                   (gtk_switch_get_active(self->named) ? HD_PICTURE_NAME : 0) |
                   (gtk_switch_get_active(self->labelled) ? HD_PICTURE_LABELS : 0);
    return order;
}

static void paint(cairo_t *cr, double width, double height, gpointer data)
{
    const Order *order = data;
    hd_picture_paint(cr, order->look, width, height, order->theme, order->flags);
}

static void show_preview(HdPictureDialog *self)
{
    if (!self->setup)
        return;
    g_autoptr(Order) order = order_new(self);
    g_autoptr(GdkTexture) texture = hd_paint_texture(
        PREVIEW_SIZE, PREVIEW_SIZE, gtk_widget_get_scale_factor(GTK_WIDGET(self)), paint, order);
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(texture));
}

static gboolean write_picture(gpointer data, const HdDestination *to, HdProgress progress, char **remark,
                              GError **error)
{
    const Order *order = data;
    g_autoptr(GBytes) bytes =
        hd_picture_file(order->format == FORMAT_SVG ? hd_image_file_svg : hd_image_file_png, order->look,
                        order->size, order->theme, order->flags, error);
    return bytes && hd_file_replace(to->target, bytes, error);
}

static void close_once_started(GtkWidget *dialog, HdJob *job, double share)
{
    if (job && gtk_widget_get_visible(dialog))
        gtk_window_close(GTK_WINDOW(dialog));
}

static void on_export(HdPictureDialog *self)
{
    static const HdExportKind writing = {write_picture, order_free, close_once_started};
    gboolean svg = adw_combo_row_get_selected(self->format) == FORMAT_SVG;
    g_autofree char *name = g_strconcat(self->setup->weave->name, svg ? ".svg" : ".png", NULL);
    gtk_spin_button_update(self->size);
    hd_export(GTK_WIDGET(self), &writing, order_new(self), _("Save Picture"), name,
              svg ? hd_file_filter_new(_("SVG pictures"), "svg")
                  : hd_file_filter_new(_("PNG pictures"), "png"));
}

static void hd_picture_dialog_dispose(GObject *object)
{
    g_clear_pointer(&HD_PICTURE_DIALOG(object)->setup, hd_setup_free);
    G_OBJECT_CLASS(hd_picture_dialog_parent_class)->dispose(object);
}

static void hd_picture_dialog_class_init(HdPictureDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_picture_dialog_dispose;
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/picture-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, format);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, ground);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, size);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, named);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, labelled);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, numbered);
    gtk_widget_class_bind_template_child(widget_class, HdPictureDialog, numbers_row);
    gtk_widget_class_bind_template_callback(widget_class, show_preview);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void hd_picture_dialog_init(HdPictureDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_upper(gtk_spin_button_get_adjustment(self->size), HD_PICTURE_MAX_SIZE);
}

/* Whether the players' picture says less than the GM's. */
static gboolean keeps_numbers_back(const HdSetup *setup)
{
    g_autoptr(HdLook) whole = hd_look_new(setup);
    g_autoptr(HdLook) shown = hd_privacy_public_look(setup);
    gboolean differs = g_strcmp0(whole->area_detail, shown->area_detail) != 0;
    for (guint i = 0; i < whole->n_threads; i++)
        differs |= g_strcmp0(whole->threads[i].detail, shown->threads[i].detail) != 0;
    return differs;
}

void hd_picture_dialog_present(GtkWindow *window)
{
    HdPictureDialog *self = g_object_new(HD_TYPE_PICTURE_DIALOG, "transient-for", window, NULL);
    self->setup = hd_setup_copy(hd_document_get_setup(hd_document_of(GTK_WIDGET(window))));
    gtk_widget_set_visible(self->numbers_row, keeps_numbers_back(self->setup));
    show_preview(self);
    hd_dialog_present(self);
}

void hd_picture_copy(GtkWindow *window)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    g_autoptr(HdLook) look = hd_privacy_public_look(hd_document_get_setup(document));
    Order order = {look, .theme = HD_THEME_DARK,
                   .flags = HD_PICTURE_GROUND | HD_PICTURE_NAME | HD_PICTURE_LABELS};
    g_autoptr(GdkTexture) texture = hd_paint_texture(COPY_SIZE, COPY_SIZE, 1, paint, &order);
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
    hd_document_toast(document, _("Picture copied"));
}
