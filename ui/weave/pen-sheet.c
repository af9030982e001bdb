#include <glib/gi18n-lib.h>

#include "freehand.h"
#include "pen-sheet-private.h"
#include "textures.h"
#include "widgets.h"

#define MARGIN 10.0
#define GOLD 0xecc877

G_DEFINE_FINAL_TYPE(HdPenSheet, hd_pen_sheet, GTK_TYPE_WIDGET)

static guint edited_signal, changed_signal;

const HdPenState *hd_pen_sheet_get_state(HdPenSheet *self)
{
    return &self->state;
}

static const HdOutline *shown(HdPenSheet *self)
{
    return self->dragging ? self->tried : &self->state.outline;
}

static HdPoint to_widget(HdPenSheet *self, HdPoint at)
{
    return hd_point_along(self->place.centre, hd_point_within(at, HD_SHEET), self->place.radius);
}

HdPoint hd_pen_sheet_from_widget(HdPenSheet *self, HdPoint at)
{
    return hd_point_along(HD_SHEET.centre, hd_point_within(at, self->place), HD_SHEET.radius);
}

static void weave(HdPenSheet *self)
{
    HdLook *look = g_new(HdLook, 1);
    *look = (HdLook){.drawing = hd_outline_print(shown(self)),
                     .knots = g_new0(char *, 1),
                     .n_threads = self->n_threads,
                     .threads = g_memdup2(self->threads, self->n_threads * sizeof(HdThreadLook))};
    hd_plait_view_set_moving(self->plait_view, self->dragging);
    hd_plait_view_take_look(self->plait_view, look, FALSE);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A pointer may report many times in one frame. */
static gboolean try_drag(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    HdPenSheet *self = HD_PEN_SHEET(widget);
    HdOutlineSpot spot = self->state.spot;
    const char *refusal = NULL;
    self->tick = 0;
    *self->tried = self->state.outline;
    if (self->dragging)
        hd_pen_change_apply(&self->drag, self->tried, &spot, &refusal);
    weave(self);
    return G_SOURCE_REMOVE;
}

void hd_pen_sheet_follow_drag(HdPenSheet *self)
{
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), try_drag, NULL, NULL);
}

/* What a screen reader says in place of the picture. */
static char *describe(const HdPenState *state)
{
    guint n = state->outline.n;
    if (state->spot.stroke < 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u stroke", "%u strokes", n), n);
    const HdStroke *stroke = &state->outline.strokes[state->spot.stroke];
    HdPoint at = hd_stroke_handle(stroke, state->spot.point);
    return g_strdup_printf(stroke->at[state->spot.point].curved
                               ? _("Stroke %d, point %u of %u: a curve, %.0f across and %.0f down")
                               : _("Stroke %d, point %u of %u: a corner, %.0f across and %.0f down"),
                           state->spot.stroke + 1, state->spot.point + 1, stroke->n, at.x, at.y);
}

static void tell(HdPenSheet *self)
{
    HdPenState *state = &self->state;
    double width = 0;
    for (guint i = 0; i < state->outline.n; i++)
        if (state->spot.stroke < 0 || state->spot.stroke == (int)i)
            width = MAX(width, hd_stroke_width(&state->outline.strokes[i]));
    state->width = width > 0 ? width : state->width;

    g_autofree char *words = describe(state);
    guint n = hd_plait_view_get_stage(self->plait_view)->plait->crossings->len;
    g_autofree char *crossings =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u crossing", "%u crossings", n), n);
    g_autofree char *description = g_strjoin(", ", words, state->spot.stroke < 0 ? crossings : NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                   -1);
    g_signal_emit(self, changed_signal, 0);
}

void hd_pen_sheet_select(HdPenSheet *self, HdOutlineSpot spot)
{
    self->state.spot = spot;
    self->state.refusal = NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    tell(self);
}

/* An empty sheet keeps its symmetry, which no text can hold. */
static void load(HdPenSheet *self, const char *text)
{
    HdPenState *state = &self->state;
    HdOutline outline;
    hd_pen_sheet_end_drag(self);
    state->outline.n = 0;
    if (text && hd_outline_parse(text, &outline, NULL))
        state->outline = outline;
    hd_outline_lay_on_sheet(&state->outline);
    if (state->spot.stroke < 0 || state->spot.stroke >= (int)state->outline.n ||
        state->spot.point >= state->outline.strokes[state->spot.stroke].n)
        state->spot = HD_NO_SPOT;
    state->refusal = NULL;
}

void hd_pen_sheet_show(HdPenSheet *self, const char *outline)
{
    if (g_strcmp0(outline, self->text) == 0)
        return;
    g_free(self->text);
    self->text = g_strdup(outline);
    load(self, outline);
    weave(self);
    tell(self);
}

static void give_out(HdPenSheet *self, HdPenEdit edit)
{
    g_autofree char *text = hd_outline_print(&self->state.outline);
    gboolean differs = g_strcmp0(text, self->text) != 0;
    g_free(self->text);
    self->text = g_strdup(text);
    weave(self);
    tell(self);
    edit.outline = text;
    if (differs)
        g_signal_emit(self, edited_signal, 0, &edit);
}

void hd_pen_sheet_change(HdPenSheet *self, HdPenChange change, gboolean repeated)
{
    HdPenState *state = &self->state;
    gboolean was_empty = state->outline.n == 0;
    if (change.kind == HD_PEN_WIDTH)
        state->width = CLAMP(change.value, HD_PEN_FINEST, HD_PEN_BROADEST);
    const char *label = hd_pen_change_apply(&change, &state->outline, &state->spot, &state->refusal);
    if (label)
        give_out(self, (HdPenEdit){NULL, label, repeated, was_empty || state->outline.n == 0});
    else
        tell(self);
}

void hd_pen_sheet_start_from(HdPenSheet *self, const char *outline)
{
    self->state.spot = HD_NO_SPOT;
    load(self, outline);
    give_out(self, (HdPenEdit){.label = _("Start a Drawing"), .afresh = TRUE});
}

/* Only the body and the core follow strokes. */
void hd_pen_sheet_show_threads(HdPenSheet *self, const HdLook *look)
{
    self->n_threads = 0;
    for (HdRole role = HD_ROLE_WOVEN; role <= HD_ROLE_CORE; role++) {
        guint before = self->n_threads;
        for (guint i = 0; look && i < look->n_threads; i++) {
            const HdThreadLook *from = &look->threads[i];
            if (from->role == role)
                self->threads[self->n_threads++] = (HdThreadLook){
                    from->element,   from->colour,  hd_texture_ids[hd_texture_kind(from->texture)],
                    from->thickness, from->strands, role};
        }
        self->state.has_core = self->n_threads > before;
        if (self->n_threads == before)
            self->threads[self->n_threads++] = (HdThreadLook){
                HD_MAX_ELEMENTS, role == HD_ROLE_CORE ? 0x6a7090 : 0xb9bed4, NULL, 0.6, 2, role};
    }
    weave(self);
    tell(self);
}

/* Painting */

/* A compass's rings, and the lines that symmetry folds along. Not by Cairo: the software renderer would paint
 * a whole sheet of them apart at every frame, and lay that over the plait. */
static void snapshot_guides(HdPenSheet *self, GtkSnapshot *snapshot)
{
    const HdOutline *outline = shown(self);
    HdColour ink = hd_theme_ink(HD_THEME_DARK), gold = hd_colour_from_rgb(GOLD);
    GdkRGBA faint = {ink.r, ink.g, ink.b, 0.09F};
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(self->place.centre.x, self->place.centre.y));
    for (guint i = 0; i <= 3; i++) {
        float radius = MAX(self->place.radius * i / 3, 3.5);
        GskRoundedRect ring;
        gsk_rounded_rect_init_from_rect(&ring, &GRAPHENE_RECT_INIT(-radius, -radius, 2 * radius, 2 * radius),
                                        radius);
        gtk_snapshot_append_border(snapshot, &ring, (float[]){1, 1, 1, 1},
                                   (GdkRGBA[]){faint, faint, faint, faint});
    }
    guint n = outline->repeats * (outline->mirrored ? 2 : 1);
    for (guint i = 0; n > 1 && i < n; i++) {
        gtk_snapshot_append_color(snapshot, &(GdkRGBA){gold.r, gold.g, gold.b, 0.26F},
                                  &GRAPHENE_RECT_INIT(-0.5F, -self->place.radius, 1, self->place.radius));
        gtk_snapshot_rotate(snapshot, 360.0F / n);
    }
    gtk_snapshot_restore(snapshot);
}

/* With room for a line around it. */
static cairo_t *append_disc(GtkSnapshot *snapshot, HdPoint at, double radius)
{
    double reach = ceil(radius) + 3;
    return gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(floor(at.x) - reach, floor(at.y) - reach,
                                                                   2 * reach + 1, 2 * reach + 1));
}

/* A curve's point is round, and a corner's square. */
static void snapshot_point(GtkSnapshot *snapshot, HdPoint at, gboolean curved, double radius, HdColour colour)
{
    cairo_t *cr = append_disc(snapshot, at, radius);
    if (curved)
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    else
        cairo_rectangle(cr, at.x - 0.9 * radius, at.y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
    cairo_set_line_width(cr, 4);
    hd_colour_use(cr, hd_theme_ground(HD_THEME_DARK));
    cairo_stroke_preserve(cr);
    hd_colour_use(cr, colour);
    cairo_fill(cr);
    cairo_destroy(cr);
}

static void snapshot_points(HdPenSheet *self, GtkSnapshot *snapshot)
{
    const HdOutline *outline = shown(self);
    HdOutlineSpot spot = self->state.spot;
    for (guint i = 0; i < outline->n; i++) {
        const HdStroke *stroke = &outline->strokes[i];
        gboolean selected = (int)i == spot.stroke;
        for (guint j = 0; j < stroke->n; j++)
            snapshot_point(snapshot, to_widget(self, hd_stroke_handle(stroke, j)), stroke->at[j].curved,
                           !selected         ? 4
                           : j == spot.point ? 8
                                             : 5,
                           selected ? hd_colour_from_rgb(GOLD) : hd_theme_ink(HD_THEME_DARK));
    }
}

/* Where the stroke will close. */
static void snapshot_start(HdPenSheet *self, GtkSnapshot *snapshot)
{
    HdPoint at = to_widget(self, self->start);
    double radius = HD_CLOSING_DISTANCE * self->place.radius / HD_SHEET.radius;
    cairo_t *cr = append_disc(snapshot, at, radius);
    cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    cairo_set_line_width(cr, 2);
    cairo_set_dash(cr, (double[]){4, 4}, 2, 0);
    hd_colour_use(cr, hd_colour_from_rgb(GOLD));
    cairo_stroke(cr);
    cairo_destroy(cr);
}

static void hd_pen_sheet_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPenSheet *self = HD_PEN_SHEET(widget);
    gtk_widget_snapshot_child(widget, GTK_WIDGET(self->plait_view), snapshot);
    snapshot_guides(self, snapshot);
    (self->dragging && self->drag.kind == HD_PEN_DRAW ? snapshot_start : snapshot_points)(self, snapshot);
}

/* The sheet shrinks only as far as keeps every point in view, so what is drawn stays where the hand put it.
 */
static void hd_pen_sheet_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HdPenSheet *self = HD_PEN_SHEET(widget);
    const HdOutline *outline = &self->state.outline;
    HdPoint room = {MAX(width / 2.0 - MARGIN, 1), MAX(height / 2.0 - MARGIN, 1)};
    double radius = MIN(room.x, room.y);
    for (const HdStroke *stroke = outline->strokes; stroke < outline->strokes + outline->n; stroke++) {
        for (guint i = 0; i < stroke->n; i++) {
            HdPoint at = hd_point_within(hd_stroke_handle(stroke, i), HD_SHEET);
            double band = stroke->at[i].half / HD_SHEET.radius;
            if (fabs(at.x) * radius > room.x || fabs(at.y) * radius > room.y)
                radius = MIN(room.x / (fabs(at.x) + band), room.y / (fabs(at.y) + band));
        }
    }
    self->place = (HdDisc){{width / 2.0, height / 2.0}, radius};
    gtk_widget_measure(GTK_WIDGET(self->plait_view), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate(GTK_WIDGET(self->plait_view), width, height, -1, NULL);
    hd_plait_view_place(self->plait_view, NULL, self->place, (HdBox){0});
}

static void hd_pen_sheet_dispose(GObject *object)
{
    HdPenSheet *self = HD_PEN_SHEET(object);
    if (self->plait_view)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->plait_view)));
    g_clear_pointer(&self->track, g_array_unref);
    g_clear_pointer(&self->text, g_free);
    g_clear_pointer(&self->tried, g_free);
    G_OBJECT_CLASS(hd_pen_sheet_parent_class)->dispose(object);
}

static void hd_pen_sheet_class_init(HdPenSheetClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_pen_sheet_dispose;
    widget_class->snapshot = hd_pen_sheet_snapshot;
    widget_class->size_allocate = hd_pen_sheet_allocate;
    gtk_widget_class_set_css_name(widget_class, "pensheet");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    edited_signal = g_signal_new("edited", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void hd_pen_sheet_init(HdPenSheet *self)
{
    self->state.outline.repeats = 1;
    self->state.spot = HD_NO_SPOT;
    self->state.width = HD_PEN_USUAL;
    self->place.radius = 1;
    self->tried = g_new0(HdOutline, 1);
    self->track = g_array_new(FALSE, FALSE, sizeof(HdPoint));
    self->plait_view = hd_plait_view_new_on_sheet();
    gtk_widget_set_parent(GTK_WIDGET(self->plait_view), GTK_WIDGET(self));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    hd_widget_set_label(self, _("Sheet"));
    hd_pen_sheet_show_threads(self, NULL);
    hd_pen_sheet_init_input(self);
}
