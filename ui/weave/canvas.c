#include <glib/gi18n-lib.h>

#include "canvas-private.h"
#include "caption-button.h"
#include "widgets.h"

G_DEFINE_FINAL_TYPE(HdCanvas, hd_canvas, GTK_TYPE_WIDGET)

static const HdLook *look_of(HdCanvas *self)
{
    return hd_plait_view_get_stage(self->plait_view)->look;
}

int hd_canvas_find_thread(HdCanvas *self, int element)
{
    const HdLook *look = look_of(self);
    for (guint i = 0; look && i < look->n_threads; i++)
        if ((int)look->threads[i].element == element)
            return (int)i;
    return HD_NO_THREAD;
}

int hd_canvas_find_caption(HdCanvas *self, GtkWidget *widget)
{
    for (guint i = 0; widget && self->captions && i < self->captions->len; i++)
        if (widget == self->buttons[i] || gtk_widget_is_ancestor(widget, self->buttons[i]))
            return (int)i;
    return -1;
}

HdFieldRef hd_canvas_caption_field(HdCanvas *self, guint caption)
{
    const HdPlaitRules *rules = &look_of(self)->rulebook->plait;
    HdCaptionKind kind = g_array_index(self->captions, HdCaption, caption).kind;
    if (kind == HD_CAPTION_THREAD)
        return (HdFieldRef){rules->strength, look_of(self)->threads[caption].element};
    return (HdFieldRef){kind == HD_CAPTION_AREA ? rules->area : NULL, 0};
}

/* Edits */

void hd_canvas_try(HdCanvas *self, const HdChange *change)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    if (!document || hd_change_equal(change, &self->tried))
        return;
    self->tried = *change;
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(document));
    g_autofree char *label = hd_change_apply(change, setup);
    hd_document_preview(document, label ? setup : NULL);
}

void hd_canvas_hover(HdCanvas *self, const HdChange *change)
{
    if (!self->drag.under_way)
        hd_canvas_try(self, change);
}

static void explain_refusal(HdDocument *document)
{
    guint most = hd_setup_max_threads(hd_document_get_setup(document));
    g_autofree char *text =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "A weave has room for only %u thread",
                                    "A weave has room for only %u threads", most),
                        most);
    hd_document_toast(document, text);
}

void hd_canvas_commit(HdCanvas *self, const HdChange *change)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(document));
    g_autofree char *label = hd_change_apply(change, setup);
    self->tried = (HdChange){0};
    if (!label) {
        hd_document_preview(document, NULL);
        if (change->kind == HD_CHANGE_ADD)
            explain_refusal(document);
        return;
    }

    gboolean undrawn = hd_document_get_setup(document)->weave->outline && !setup->weave->outline;
    /* Keys that are pressed again and again are one step, but each drag is its own. */
    gboolean typed = change->kind == HD_CHANGE_WHEN || change->kind == HD_CHANGE_THEN ||
                     (change->kind == HD_CHANGE_FIELD && !self->drag.under_way);
    (typed ? hd_document_edit_again : hd_document_edit)(document, hd_setup_commit(setup), label);
    if (change->kind == HD_CHANGE_REMOVE) {
        g_autofree char *text = g_strdup_printf(_("%s removed"), hd_element_label(setup, change->element));
        hd_document_toast_undo(document, text);
    } else if (undrawn) {
        hd_document_toast_undo(document, _("Drawing replaced"));
    }
}

/* Selection */

static void show_selection(HdCanvas *self)
{
    int thread = hd_canvas_find_thread(self, self->selected);
    HdGrip grip = self->drag.under_way ? self->drag.grip : HD_GRIP_NONE;
    gboolean picked = thread != HD_NO_THREAD && grip != HD_GRIP_SPOOL && grip != HD_GRIP_AREA;
    hd_plait_view_pick_out(self->plait_view, picked ? thread : HD_NO_THREAD);
    for (guint i = 0; i < self->captions->len; i++)
        hd_widget_set_class(self->buttons[i], "selected", picked && (int)i == thread);

    gtk_widget_set_visible(self->handle, picked && grip != HD_GRIP_STRAND && grip != HD_GRIP_CAPTION);
    hd_canvas_fit_captions(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    if (!picked)
        return;
    const HdSetup *setup = hd_document_get_shown(hd_document_of(GTK_WIDGET(self)));
    HdFieldRef ref = hd_canvas_caption_field(self, (guint)thread);
    g_autofree char *value = hd_field_show(ref.field, hd_setup_get(setup, ref).value);
    g_autofree char *name = hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), ref);
    g_autofree char *label = g_strdup_printf(_("Drag up or down to change %s"), name);
    gtk_label_set_text(GTK_LABEL(self->handle_value),
                       hd_grimoire_hides_numbers(setup->grimoire) ? "•" : value);
    hd_widget_set_label(self->handle, label);
    hd_widget_set_tooltip(self->handle, label);
}

void hd_canvas_select(HdCanvas *self, int element)
{
    int thread = hd_canvas_find_thread(self, element);
    self->selected = thread == HD_NO_THREAD ? -1 : element;
    if (thread != HD_NO_THREAD)
        gtk_widget_grab_focus(self->buttons[thread]);
    if (self->captions)
        show_selection(self);
}

static void on_caption_focused(HdCanvas *self, GtkEventController *focus)
{
    int caption = hd_canvas_find_caption(self, gtk_event_controller_get_widget(focus));
    if (caption < 0 || self->drag.under_way)
        return;
    const HdLook *look = look_of(self);
    self->selected = (guint)caption < look->n_threads ? (int)look->threads[caption].element : -1;
    show_selection(self);
    hd_canvas_reveal(self, g_array_index(self->captions, HdCaption, caption).box);
}

void hd_canvas_open_caption(HdCanvas *self, guint caption)
{
    const HdCaption *shown = &g_array_index(self->captions, HdCaption, caption);
    HdFieldRef ref = hd_canvas_caption_field(self, caption);
    if (shown->kind == HD_CAPTION_KNOTS && !look_of(self)->knots[1]) {
        hd_canvas_open_knot(self, 0, hd_box_middle(shown->box));
    } else if (shown->kind == HD_CAPTION_KNOTS) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.details", NULL);
    } else if (!ref.field) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.why", "s",
                                   look_of(self)->rulebook->plait.rings->id);
    } else if (shown->kind == HD_CAPTION_AREA || hd_weave_find_thread(self->setup->weave, ref.index) >= 0) {
        int element = shown->kind == HD_CAPTION_THREAD ? (int)ref.index : -1;
        HdBox box = shown->box;
        gboolean low = box.y > gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
        gtk_widget_grab_focus(self->buttons[caption]);
        hd_canvas_select(self, element);
        hd_thread_popover_choose(self->popover, self->setup, element);
        gtk_popover_set_position(GTK_POPOVER(self->popover), low ? GTK_POS_TOP : GTK_POS_BOTTOM);
        gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                                    &(GdkRectangle){(int)box.x, (int)box.y, (int)box.width, (int)box.height});
        gtk_popover_popup(GTK_POPOVER(self->popover));
    }
}

static void on_caption_clicked(HdCanvas *self, GtkWidget *button)
{
    int caption = hd_canvas_find_caption(self, button);
    if (caption >= 0)
        hd_canvas_open_caption(self, (guint)caption);
}

static void focus_selection(HdCanvas *self)
{
    int thread = hd_canvas_find_thread(self, self->selected);
    if (self->captions && self->captions->len > 0)
        gtk_widget_grab_focus(
            self->buttons[thread == HD_NO_THREAD ? self->captions->len - 1 : (guint)thread]);
}

static void pass_focus_on(HdCanvas *self)
{
    if (gtk_widget_is_focus(GTK_WIDGET(self)))
        focus_selection(self);
}

/* GTK 4.8 would hand the focus to the canvas's first child, and GTK 4.22 goes on to give it to the canvas. */
static void on_popover_closed(HdCanvas *self)
{
    focus_selection(self);
    hd_widget_later(self, G_CALLBACK(pass_focus_on));
}

/* Showing the document */

static GtkWidget *add_caption_button(HdCanvas *self)
{
    GtkWidget *button = g_object_new(HD_TYPE_CAPTION_BUTTON, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_caption_focused), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(button, focus);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_caption_clicked), self, G_CONNECT_SWAPPED);
    gtk_widget_insert_before(button, GTK_WIDGET(self), self->area_handle);
    return button;
}

static void show_captions(HdCanvas *self, const HdSetup *setup)
{
    const HdLook *look = look_of(self);
    g_clear_pointer(&self->captions, g_array_unref);
    self->captions = hd_captions_new(look);
    for (guint i = 0; i < self->captions->len; i++) {
        if (!self->buttons[i])
            self->buttons[i] = add_caption_button(self);
        hd_caption_button_show(HD_CAPTION_BUTTON(self->buttons[i]),
                               &g_array_index(self->captions, HdCaption, i),
                               i < look->n_threads ? &look->threads[i] : NULL, setup);
    }
    for (guint i = 0; i < HD_MAX_CAPTIONS && self->buttons[i]; i++)
        gtk_widget_set_visible(self->buttons[i], i < self->captions->len);
    gtk_widget_set_visible(self->line, look->combination != NULL);
    hd_widget_set_label(self->line, look->line ? look->line : "");
    gtk_widget_set_visible(self->invitation, look->n_threads == 0);
    gtk_widget_set_visible(self->area_handle, look->area_name && look->n_rings == 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->plait_view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   look->strained ? _("The weave is overdrawn.") : "", -1);
    /* A tooltip that is up speaks of the old weave, perhaps with numbers that are now hidden. */
    if ((gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_PRELIGHT) ||
        hd_grimoire_hides_numbers(setup->grimoire))
        gtk_widget_trigger_tooltip_query(GTK_WIDGET(self));
}

/* Captions belong to places and not to threads, so the focus must follow a thread that moves or goes. */
static void follow_selection(HdCanvas *self, gboolean had_focus)
{
    int thread = hd_canvas_find_thread(self, self->selected);
    if (self->selected < 0 || self->drag.under_way)
        return;
    if (thread == HD_NO_THREAD)
        self->selected = -1;
    if (had_focus)
        gtk_widget_grab_focus(thread == HD_NO_THREAD ? GTK_WIDGET(self) : self->buttons[thread]);
}

void hd_canvas_show(HdCanvas *self, HdDocument *document)
{
    const HdSetup *setup = hd_document_get_setup(document);
    gboolean same_weave =
        self->setup && self->setup->weave->id == setup->weave->id &&
        hd_grimoire_rulebook(self->setup->grimoire) == hd_grimoire_rulebook(setup->grimoire);
    gboolean edited = !same_weave || self->setup->grimoire != setup->grimoire;
    gboolean had_focus = hd_canvas_find_caption(self, gtk_widget_get_focus_child(GTK_WIDGET(self))) >= 0;
    g_clear_pointer(&self->setup, hd_setup_free);
    self->setup = hd_setup_copy(setup);
    if (!hd_document_get_preview(document))
        self->tried = (HdChange){0};

    hd_plait_view_take_look(self->plait_view, hd_look_new(hd_document_get_shown(document)), same_weave);
    show_captions(self, hd_document_get_shown(document));
    if (!same_weave) {
        if (had_focus)
            gtk_widget_grab_focus(GTK_WIDGET(self));
        self->selected = -1;
        hd_canvas_zoom(self, 0);
    }
    follow_selection(self, had_focus);
    show_selection(self);
    if (gtk_widget_get_visible(GTK_WIDGET(self->popover)))
        hd_thread_popover_show(self->popover, setup);
    if (gtk_widget_get_visible(GTK_WIDGET(self->knot_popover)))
        hd_knot_popover_show(self->knot_popover, setup);
    /* An undo, or a file that is read again, takes the ground from under a drag. */
    if (edited && self->drag.grip != HD_GRIP_NONE)
        hd_canvas_cancel_drag(self);
}

/* The widget */

static void hd_canvas_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                              int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = 160;
    *natural = 240;
}

/* The canvas is a stop of its own only when it has no captions; the arrow keys are not for moving the focus.
 */
static gboolean hd_canvas_focus(GtkWidget *widget, GtkDirectionType direction)
{
    HdCanvas *self = HD_CANVAS(widget);
    GtkWidget *child = gtk_widget_get_focus_child(widget);
    if (GTK_IS_POPOVER(child) && gtk_widget_get_visible(child))
        return gtk_widget_child_focus(child, direction);
    int n = self->captions ? (int)self->captions->len : 0, from = hd_canvas_find_caption(self, child);
    gboolean back = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_LEFT || direction == GTK_DIR_UP;
    /* The line under the name is the last stop. */
    int stops = n + gtk_widget_get_visible(self->line);
    from = child == self->line ? n : from;
    int to = from >= 0 ? from + (back ? -1 : 1) : back ? stops - 1 : 0;
    return to >= 0 && to < stops && gtk_widget_grab_focus(to < n ? self->buttons[to] : self->line);
}

static void hd_canvas_unmap(GtkWidget *widget)
{
    hd_canvas_cancel_drag(HD_CANVAS(widget));
    GTK_WIDGET_CLASS(hd_canvas_parent_class)->unmap(widget);
}

static void hd_canvas_dispose(GObject *object)
{
    HdCanvas *self = HD_CANVAS(object);
    g_clear_handle_id(&self->settling, g_source_remove);
    g_clear_pointer(&self->captions, g_array_unref);
    for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    g_clear_pointer(&self->setup, hd_setup_free);
    G_OBJECT_CLASS(hd_canvas_parent_class)->dispose(object);
}

static void hd_canvas_class_init(HdCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_canvas_dispose;
    widget_class->measure = hd_canvas_measure;
    widget_class->size_allocate = hd_canvas_allocate;
    widget_class->focus = hd_canvas_focus;
    widget_class->unmap = hd_canvas_unmap;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    g_type_ensure(HD_TYPE_KNOT_POPOVER);
    g_type_ensure(HD_TYPE_PLAIT_VIEW);
    g_type_ensure(HD_TYPE_SWATCH);
    g_type_ensure(HD_TYPE_THREAD_POPOVER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, plait_view);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, invitation);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, hint);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, handle);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, handle_value);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, area_handle);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, targets);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, remove_target);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, carried);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, popover);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, menu);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, knot_popover);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, line);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, combination);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, combination_name);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, combination_text);
    gtk_widget_class_bind_template_child(widget_class, HdCanvas, combination_suggested);
    gtk_widget_class_bind_template_callback(widget_class, hd_canvas_open_combination);
    gtk_widget_class_bind_template_callback(widget_class, hd_canvas_commit);
    gtk_widget_class_bind_template_callback(widget_class, on_popover_closed);
}

static void hd_canvas_init(HdCanvas *self)
{
    self->selected = -1;
    self->zoom = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_canvas_init_drags(self);
    hd_canvas_init_input(self);
    hd_canvas_init_touch(self);
}
