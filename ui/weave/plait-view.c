#include "plait-view.h"

#include "painted.h"
#include "strips.h"
#include "widgets.h"

enum { WEAVING_MS = 520 };

/* What was on show when the look changed. */
typedef struct {
    HdLook *look;
    HdPlait *plait;
    HdDisc disc;
    guint32 leaving;
    GdkTexture *texture;
} Past;

struct _HdPlaitView {
    GtkWidget parent_instance;
    HdLook *look;
    HdPlait *plait;
    HdStage stage;
    guint32 dimmed;
    gboolean moving;

    GdkTexture *texture;
    gboolean stale;
    HdDetail detail; /* of the texture */
    GArray *anchors; /* HdPoint: where the texture's lines to the captions start */

    AdwAnimation *animation;
    double progress; /* 1 at rest */
    guint32 arriving;
    Past past;
};

G_DEFINE_FINAL_TYPE(HdPlaitView, hd_plait_view, GTK_TYPE_WIDGET)

static void repaint(HdPlaitView *self)
{
    self->stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void forget_past(HdPlaitView *self)
{
    g_clear_pointer(&self->past.look, hd_look_free);
    g_clear_pointer(&self->past.plait, hd_plait_free);
    g_clear_object(&self->past.texture);
}

static void on_progress(double progress, gpointer data)
{
    HdPlaitView *self = data;
    self->progress = progress;
    if (progress >= 1)
        forget_past(self);
    repaint(self);
}

static void paint_leaving(cairo_t *cr, const HdPlaitView *self)
{
    const Past *past = &self->past;
    HdManner manner = {.detail = HD_DETAIL_DRAFT,
                       .hidden = ~past->leaving,
                       .unwoven = past->leaving,
                       .missing = self->progress};
    cairo_translate(cr, past->disc.centre.x, past->disc.centre.y);
    cairo_scale(cr, past->disc.radius, past->disc.radius);
    hd_cords_paint(cr, past->plait, past->look, &manner);
}

static void paint(cairo_t *cr, double width, double height, gpointer data)
{
    const HdPlaitView *self = data;
    HdManner manner = {.theme = HD_THEME_DARK,
                       .detail = self->detail,
                       .dimmed = self->dimmed,
                       .unwoven = self->arriving,
                       .missing = 1 - self->progress};
    hd_strips_paint(cr, &self->stage, &manner);
    if (self->past.look && self->past.leaving && self->past.disc.radius > 0)
        paint_leaving(cr, self);
}

static void hd_plait_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPlaitView *self = HD_PLAIT_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    if (!self->stage.captions || width < 1 || height < 1)
        return;

    gboolean moving = self->moving || hd_plait_view_is_weaving(self);
    if (self->stale || !self->texture || (!moving && self->detail != HD_DETAIL_FULL) ||
        gdk_texture_get_width(self->texture) != width * scale ||
        gdk_texture_get_height(self->texture) != height * scale) {
        self->detail = moving ? hd_detail_in_motion(self->plait) : HD_DETAIL_FULL;
        self->stale = FALSE;
        g_clear_object(&self->texture);
        self->texture = hd_paint_texture(width, height, scale, paint, self);
    }
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, width, height);
    hd_snapshot_painted(snapshot, widget, self->texture, &bounds);

    /* The threads that stay have new lanes: a quick fade hides their jump. */
    if (self->past.texture && self->progress < 0.4) {
        gtk_snapshot_push_opacity(snapshot, 1 - self->progress / 0.4);
        hd_snapshot_painted(snapshot, widget, self->past.texture, &bounds);
        gtk_snapshot_pop(snapshot);
    }
}

static void hd_plait_view_dispose(GObject *object)
{
    HdPlaitView *self = HD_PLAIT_VIEW(object);
    if (self->animation)
        adw_animation_skip(self->animation);
    g_clear_object(&self->animation);
    forget_past(self);
    self->stage = (HdStage){0};
    g_clear_pointer(&self->look, hd_look_free);
    g_clear_pointer(&self->plait, hd_plait_free);
    g_clear_pointer(&self->anchors, g_array_unref);
    g_clear_object(&self->texture);
    G_OBJECT_CLASS(hd_plait_view_parent_class)->dispose(object);
}

static void hd_plait_view_class_init(HdPlaitViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hd_plait_view_dispose;
    GTK_WIDGET_CLASS(klass)->snapshot = hd_plait_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void hd_plait_view_init(HdPlaitView *self)
{
    self->progress = 1;
    self->anchors = g_array_new(FALSE, TRUE, sizeof(HdPoint));
    self->animation = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, WEAVING_MS,
                                              adw_callback_animation_target_new(on_progress, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_EASE_OUT_SINE);
}

/* The threads of `look` that `other` does not have in the same role. */
static guint32 threads_only_in(const HdLook *look, const HdLook *other)
{
    guint32 set = 0;
    for (guint i = 0; i < look->n_threads; i++) {
        gboolean shared = FALSE;
        for (guint j = 0; j < other->n_threads; j++)
            shared |= look->threads[i].element == other->threads[j].element &&
                      look->threads[i].role == other->threads[j].role;
        set |= (guint32)!shared << i;
    }
    return set;
}

void hd_plait_view_take_look(HdPlaitView *self, HdLook *look, gboolean animate)
{
    if (self->look && hd_look_equal(self->look, look)) {
        hd_look_free(look);
        return;
    }
    adw_animation_skip(self->animation);
    self->past = (Past){self->look, self->plait};
    self->arriving = 0;
    if (animate && self->stage.captions && self->texture) {
        gboolean reshaped =
            g_strcmp0(look->shape, self->look->shape) || g_strcmp0(look->outline, self->look->outline);
        self->arriving = reshaped ? G_MAXUINT32 : threads_only_in(look, self->look);
        self->past.leaving = threads_only_in(self->look, look);
        self->past.disc = hd_stage_plait_disc(&self->stage);
        self->past.texture = g_object_ref(self->texture);
    }

    self->look = look;
    self->plait = hd_plait_new(look, FALSE);
    self->stage = (HdStage){
        .look = look, .plait = self->plait, .circle = self->stage.circle, .named = TRUE, .glows = TRUE};
    hd_widget_set_label(self, look->name ? look->name : "");
    if (self->arriving || self->past.leaving) {
        self->progress = 0;
        adw_animation_play(self->animation);
    } else {
        forget_past(self);
    }
    repaint(self);
}

const HdStage *hd_plait_view_get_stage(HdPlaitView *self)
{
    return &self->stage;
}

void hd_plait_view_place(HdPlaitView *self, const GArray *captions, HdDisc circle, HdBox heading)
{
    const HdStage *old = &self->stage;
    gboolean moved = old->circle.radius != circle.radius ||
                     hd_point_distance(old->circle.centre, circle.centre) > 0 ||
                     old->heading.height != heading.height;
    g_array_set_size(self->anchors, captions->len);
    for (guint i = 0; i < captions->len; i++) {
        HdPoint anchor = hd_box_nearest(g_array_index(captions, HdCaption, i).box, circle.centre);
        moved |= hd_point_distance(anchor, g_array_index(self->anchors, HdPoint, i)) > 0;
        g_array_index(self->anchors, HdPoint, i) = anchor;
    }
    self->stage.captions = captions;
    self->stage.circle = circle;
    self->stage.heading = heading;
    if (moved)
        repaint(self);
}

void hd_plait_view_pick_out(HdPlaitView *self, int thread)
{
    guint32 dimmed = thread == HD_NO_THREAD ? 0 : ~(1U << thread);
    if (dimmed != self->dimmed)
        repaint(self);
    self->dimmed = dimmed;
}

void hd_plait_view_set_moving(HdPlaitView *self, gboolean moving)
{
    self->moving = moving;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean hd_plait_view_is_weaving(HdPlaitView *self)
{
    return self->progress < 1;
}
