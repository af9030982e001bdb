#include "chips.h"

#include <glib/gi18n-lib.h>

#include "widgets.h"
#include "wrap-box.h"

struct _HdChips {
    AdwBin parent_instance;
    GtkWidget *box;
};

static guint removed_signal;

G_DEFINE_FINAL_TYPE(HdChips, hd_chips, ADW_TYPE_BIN)

static void on_clicked(HdChips *self, GtkWidget *chip)
{
    g_signal_emit(self, removed_signal, 0, hd_widget_get_position(chip));
}

static GtkWidget *add_chip(HdChips *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", line, NULL);
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(line), gtk_image_new_from_icon_name("window-close-symbolic"));
    gtk_widget_add_css_class(chip, "chip");
    gtk_widget_add_css_class(chip, "removable");
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(self->box), chip);
    return chip;
}

static void hd_chips_class_init(HdChipsClass *klass)
{
    removed_signal = g_signal_new("removed", HD_TYPE_CHIPS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void hd_chips_init(HdChips *self)
{
    self->box = hd_wrap_box_new(4);
    adw_bin_set_child(ADW_BIN(self), self->box);
}

void hd_chips_show(HdChips *self, const char *const *texts)
{
    GtkWidget *chip = gtk_widget_get_first_child(self->box);
    gtk_widget_set_visible(GTK_WIDGET(self), *texts != NULL);
    for (; *texts; texts++, chip = gtk_widget_get_next_sibling(chip)) {
        g_autofree char *label = g_strdup_printf(_("Clear “%s”"), *texts);
        if (!chip)
            chip = add_chip(self);
        hd_label_show(gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(chip))), *texts);
        hd_widget_set_label(chip, label);
        hd_widget_set_tooltip(chip, label);
    }
    hd_box_trim(self->box, chip);
}
