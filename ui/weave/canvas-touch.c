/* What is drawn besides the threads: the knots, the line under the name, and the signs of fraying and strain.
 */
#include <glib/gi18n-lib.h>

#include "canvas-private.h"
#include "faults.h"
#include "widgets.h"

void hd_canvas_open_knot(HdCanvas *self, int knot, HdPoint at)
{
    GtkPopover *popover = GTK_POPOVER(self->knot_popover);
    if (!self->setup || !hd_grimoire_rulebook(self->setup->grimoire)->plait.knots)
        return;
    hd_knot_popover_choose(self->knot_popover, self->setup, knot);
    gtk_popover_set_position(popover, at.y > gtk_widget_get_height(GTK_WIDGET(self)) / 2.0 ? GTK_POS_TOP
                                                                                           : GTK_POS_BOTTOM);
    gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)at.x - 12, (int)at.y - 12, 24, 24});
    gtk_popover_popup(popover);
}

void hd_canvas_offer_knots(HdCanvas *self, GtkWidget *spool)
{
    HdPoint at = {0};
    if (gtk_widget_translate_coordinates(spool, GTK_WIDGET(self), gtk_widget_get_width(spool) / 2.0, 12,
                                         &at.x, &at.y))
        hd_canvas_open_knot(self, -1, at);
}

void hd_canvas_open_combination(HdCanvas *self)
{
    const HdLook *look = hd_plait_view_get_stage(self->plait_view)->look;
    if (!look->combination)
        return;
    g_autofree char *name = hd_combination_name(look->rulebook, look->combination);
    HdBox box = hd_plait_view_get_line_box(self->plait_view);
    hd_label_show(self->combination_name, name);
    hd_label_show(self->combination_text, hd_tr(look->combination->text));
    gtk_widget_set_visible(self->combination_suggested, look->combination->suggested);
    hd_widget_set_label(self->combination, name);
    gtk_popover_set_pointing_to(self->combination,
                                &(GdkRectangle){(int)box.x, (int)box.y, (int)box.width, (int)box.height});
    gtk_popover_popup(self->combination);
}

/* With what the caster lacks, where the reading knows and may tell. */
static void explain_fraying(GString *text, const HdSetup *setup, const HdThreadLook *thread)
{
    g_string_append_printf(text, _("%s is frayed: it is more than %s can manage."), thread->name,
                           setup->caster->name);
    g_autoptr(HdReading) reading =
        hd_grimoire_hides_numbers(setup->grimoire) ? NULL : hd_reading_new(setup, HD_READ_BRIEF, NULL);
    for (guint i = 0; reading && i < reading->n_blockers; i++)
        if (hd_find_word(reading->blockers[i].message, thread->name))
            g_string_append_printf(text, "\n%s", reading->blockers[i].message);
}

static gboolean on_query_tooltip(HdCanvas *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    guint element = 0;
    HdGrip grip = by_keyboard || self->drag.under_way ? HD_GRIP_NONE
                                                      : hd_canvas_grip_at(self, (HdPoint){x, y}, &element);
    if (grip != HD_GRIP_KNOT && grip != HD_GRIP_STRAND && grip != HD_GRIP_GROUND)
        return FALSE;
    const HdStage *stage = hd_plait_view_get_stage(self->plait_view);
    const HdSetup *setup = hd_document_get_shown(hd_document_of(GTK_WIDGET(self)));
    HdPoint within = hd_point_within((HdPoint){x, y}, hd_stage_plait_disc(stage));
    g_autoptr(GString) text = g_string_new(grip == HD_GRIP_KNOT ? stage->look->knots[element] : NULL);
    int thread = grip == HD_GRIP_STRAND ? hd_canvas_find_thread(self, (int)element) : HD_NO_THREAD;
    if (thread != HD_NO_THREAD && stage->look->threads[thread].frayed)
        explain_fraying(text, setup, &stage->look->threads[thread]);
    /* The sparks leap a little way off the cords. */
    if (stage->look->strained && grip != HD_GRIP_KNOT &&
        hd_plait_thread_at(stage->plait, within, 0.12) != HD_NO_THREAD) {
        g_string_append(text, text->len > 0 ? "\n" : "");
        g_string_append_printf(text,
                               _("The weave glows red and sparks because it is overdrawn: it takes more than "
                                 "%s can safely give."),
                               setup->caster->name);
    }
    gtk_tooltip_set_text(tooltip, text->str);
    return text->len > 0;
}

void hd_canvas_init_touch(HdCanvas *self)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    gtk_widget_set_cursor_from_name(self->line, "pointer");
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
