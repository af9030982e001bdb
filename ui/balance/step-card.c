#include "step-card.h"

#include <glib/gi18n-lib.h>

#include "format.h"
#include "plait-image.h"

struct _HdStepCard {
    GtkBox parent_instance;
    GtkWidget *earlier, *later;
    HdPlaitImage *image;
    GtkLabel *name, *success, *details, *blocker;
    GtkCheckButton *hold;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(HdStepCard, hd_step_card, GTK_TYPE_BOX)

void hd_step_card_show(HdStepCard *self, const HdSequenceOdds *odds, guint position)
{
    const HdStepOdds *step = &odds->steps[position];
    g_autoptr(HdSetup) setup =
        hd_setup_new(odds->setup->grimoire, step->weave, odds->setup->caster, odds->setup->scene);
    g_autofree char *success = hd_format_chance(step->success, 1);
    g_autofree char *tried = hd_format_chance(step->tried, 1);
    g_autofree char *all = hd_format_chance(step->all, 1);
    g_autofree char *gauges = hd_sequence_odds_gauges(odds, position);
    /* Translators: two chances, then what is left on average, such as "Pool 4.2" */
    g_autofree char *details = g_strdup_printf(_("Can be tried: %s\nAll so far: %s\n%s"), tried, all, gauges);
    hd_plait_image_take_look(self->image, hd_look_new(setup));
    gtk_label_set_text(self->name, step->weave->name);
    gtk_label_set_text(self->success, success);
    gtk_label_set_text(self->details, details);
    /* Translators: why a weave may not be tried, such as "The pool is empty" */
    g_autofree char *blocker = step->blocker ? g_strdup_printf(_("Can be blocked: %s"), step->blocker) : NULL;
    hd_label_show(self->blocker, blocker);
    gtk_widget_set_sensitive(self->earlier, position > 0);
    gtk_widget_set_sensitive(self->later, position + 1 < odds->n_steps);
    gtk_widget_set_visible(GTK_WIDGET(self->hold),
                           hd_sequence_can_hold(hd_grimoire_rulebook(setup->grimoire)));
    self->showing = TRUE;
    gtk_check_button_set_active(self->hold, step->hold);
    self->showing = FALSE;
}

static void on_move(HdStepCard *self, GtkWidget *button)
{
    guint position = hd_widget_get_position(GTK_WIDGET(self));
    gtk_widget_activate_action(GTK_WIDGET(self), "sequence.move", "(uu)", position,
                               button == self->later ? position + 1 : position - 1);
}

static void on_remove(HdStepCard *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "sequence.remove", "u",
                               hd_widget_get_position(GTK_WIDGET(self)));
}

static void on_hold(HdStepCard *self)
{
    if (!self->showing)
        gtk_widget_activate_action(GTK_WIDGET(self), "sequence.hold", "(ub)",
                                   hd_widget_get_position(GTK_WIDGET(self)),
                                   gtk_check_button_get_active(self->hold));
}

static GdkContentProvider *on_drag(HdStepCard *self, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(self->image));
    gtk_drag_source_set_icon(source, picture, gtk_widget_get_width(GTK_WIDGET(self->image)) / 2, 0);
    return gdk_content_provider_new_typed(G_TYPE_UINT, hd_widget_get_position(GTK_WIDGET(self)));
}

static void hd_step_card_class_init(HdStepCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(HD_TYPE_PLAIT_IMAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/step-card.ui");
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, earlier);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, later);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, image);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, name);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, success);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, details);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, blocker);
    gtk_widget_class_bind_template_child(widget_class, HdStepCard, hold);
    gtk_widget_class_bind_template_callback(widget_class, on_move);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_hold);
    gtk_widget_class_bind_template_callback(widget_class, on_drag);
}

static void hd_step_card_init(HdStepCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
