#include "plait-view.h"

#include "job.h"
#include "painted.h"
#include "strips.h"
#include "widgets.h"

enum { WEAVING_MS = 520 };

/* A look and its plait, counted so that another thread can paint them. */
typedef struct {
    HdLook *look;
    HdPlait *plait;
    HdPlait *rewoven; /* in full, if `plait` is hasty and has been finished */
} Woven;

/* What was on show when the look changed. */
typedef struct {
    Woven *woven;
    HdDisc disc;
    guint32 leaving;
    GdkTexture *texture;
} Past;

/* All that one picture needs. It owns what it points to, but for a light picture, which is painted at once.
 */
typedef struct {
    Woven *woven;
    HdStage stage;
    HdManner manner;
    int width, height, scale;
    cairo_surface_t *backdrop;
    const Past *past;
    HdPlait *rewoven;
} Frame;

struct _HdPlaitView {
    GtkWidget parent_instance;
    gboolean on_sheet;
    Woven *woven;
    HdStage stage;
    gboolean placed;
    guint32 dimmed;
    gboolean moving;
    GArray *captions; /* the stage's, which may outlast their owner's */
    GArray *anchors;  /* HdPoint: where the lines to the captions start */

    GdkTexture *texture;
    gboolean stale;    /* the texture would mislead, and cannot wait for a detailed one */
    gboolean finished; /* it is the detailed picture of all that there is now */
    gboolean lingers;  /* it and the plait are an earlier look's, until the detailed picture is ready */
    HdJob *painting;   /* the light picture if the texture is stale, else the detailed one */
    cairo_surface_t *backdrop; /* the ground and the glow, which a small change leaves much as they were */

    GskRenderNode *name; /* set apart, as text is slow to set on another thread, and seldom changes */
    HdBox name_box, line_box;

    AdwAnimation *animation;
    double progress; /* 1 at rest */
    guint32 arriving;
    Past past;
};

G_DEFINE_FINAL_TYPE(HdPlaitView, hd_plait_view, GTK_TYPE_WIDGET)

static void clear_woven(gpointer data)
{
    Woven *woven = data;
    hd_look_free(woven->look);
    hd_plait_unref(woven->plait);
    g_clear_pointer(&woven->rewoven, hd_plait_unref);
}

static void release_woven(Woven *woven)
{
    g_atomic_rc_box_release_full(woven, clear_woven);
}

static void unfinish(HdPlaitView *self)
{
    self->finished = FALSE;
    hd_job_drop(&self->painting);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void repaint(HdPlaitView *self)
{
    self->stale = TRUE;
    self->lingers = FALSE;
    unfinish(self);
}

static void forget_backdrop(HdPlaitView *self)
{
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
}

static void forget_past(HdPlaitView *self)
{
    g_clear_pointer(&self->past.woven, release_woven);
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

/* Painting, on any thread */

static void paint_leaving(cairo_t *cr, const Past *past, double progress)
{
    HdManner manner = {
        .detail = HD_DETAIL_DRAFT, .hidden = ~past->leaving, .unwoven = past->leaving, .missing = progress};
    cairo_translate(cr, past->disc.centre.x, past->disc.centre.y);
    cairo_scale(cr, past->disc.radius, past->disc.radius);
    hd_cords_paint(cr, past->woven->plait, past->woven->look, &manner);
}

static void paint(cairo_t *cr, double width, double height, gpointer data)
{
    Frame *frame = data;
    if (!frame->backdrop)
        frame->backdrop = hd_strips_make_backdrop(cr, &frame->stage, &frame->manner);
    hd_strips_paint(cr, &frame->stage, &frame->manner, frame->backdrop);
    if (frame->past && frame->past->woven && frame->past->leaving && frame->past->disc.radius > 0)
        paint_leaving(cr, frame->past, 1 - frame->manner.missing);
}

static gpointer paint_frame(gpointer input, HdProgress progress, GError **error)
{
    Frame *frame = input;
    frame->manner.cancellable = progress.cancellable;
    if (frame->manner.detail == HD_DETAIL_FULL && frame->stage.plait->is_hasty)
        frame->stage.plait = frame->rewoven = hd_plait_new(frame->stage.look, FALSE);
    return hd_paint_texture(frame->width, frame->height, frame->scale, paint, input);
}

static void free_frame(gpointer input)
{
    Frame *frame = input;
    release_woven(frame->woven);
    g_clear_pointer(&frame->backdrop, cairo_surface_destroy);
    g_clear_pointer(&frame->rewoven, hd_plait_unref);
    if (frame->stage.captions)
        g_array_unref((GArray *)frame->stage.captions);
    g_free(frame);
}

/* The light picture, and then the detailed one */

static Frame frame_of(HdPlaitView *self, HdDetail detail)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return (Frame){
        self->woven,
        self->stage,
        {HD_THEME_DARK, detail, self->dimmed, .unwoven = self->arriving, .missing = 1 - self->progress},
        gtk_widget_get_width(widget),
        gtk_widget_get_height(widget),
        gtk_widget_get_scale_factor(widget)};
}

static void paint_lightly(HdPlaitView *self)
{
    Frame frame = frame_of(self, hd_detail_in_motion(self->stage.plait));
    frame.past = &self->past;
    frame.backdrop = self->backdrop;
    /* The old picture goes first, so that the new one can have its memory. */
    g_clear_object(&self->texture);
    self->texture = paint_frame(&frame, (HdProgress){0}, NULL);
    self->backdrop = frame.backdrop;
    self->stale = FALSE;
    /* The glow grows with the threads that arrive. */
    if (hd_plait_view_is_weaving(self))
        forget_backdrop(self);
}

static void on_painted(gpointer owner, gpointer texture, const GError *error, gpointer input)
{
    HdPlaitView *self = owner;
    Frame *frame = input;
    g_clear_object(&self->texture);
    forget_backdrop(self);
    self->texture = texture;
    self->backdrop = g_steal_pointer(&frame->backdrop);
    if (frame->rewoven)
        self->stage.plait = self->woven->rewoven = g_steal_pointer(&frame->rewoven);
    self->finished = frame->manner.detail == HD_DETAIL_FULL;
    self->stale = self->lingers = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean wants_finishing(HdPlaitView *self)
{
    return !self->finished && !self->painting && !self->moving &&
           !(self->on_sheet && self->stage.plait->is_hasty) && !hd_plait_view_is_weaving(self);
}

static void start_painting(HdPlaitView *self, HdDetail detail)
{
    static const HdJobKind kind = {paint_frame, on_painted, free_frame, g_object_unref};
    Frame *frame = g_new(Frame, 1);
    *frame = frame_of(self, detail);
    g_atomic_rc_box_acquire(frame->woven);
    frame->backdrop = detail == HD_DETAIL_FULL ? NULL : cairo_surface_reference(self->backdrop);
    /* Only their boxes are read, so a shallow copy serves. */
    if (frame->stage.captions)
        frame->stage.captions = g_array_copy((GArray *)frame->stage.captions);
    hd_job_start(&self->painting, &kind, self, frame);
}

/* Not until the light picture's frame is out, which would have to share the processors. */
static void finish(HdPlaitView *self)
{
    if (wants_finishing(self) && !self->stale && self->placed)
        start_painting(self, HD_DETAIL_FULL);
}

static void hd_plait_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPlaitView *self = HD_PLAIT_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    if (!self->placed || width < 1 || height < 1)
        return;

    if (!self->texture || gdk_texture_get_width(self->texture) != width * scale ||
        gdk_texture_get_height(self->texture) != height * scale) {
        forget_backdrop(self);
        hd_job_drop(&self->painting);
        self->finished = FALSE;
        self->stale = TRUE;
    }
    if (self->stale)
        hd_job_wait(&self->painting);
    if (self->stale)
        paint_lightly(self);
    if (wants_finishing(self))
        hd_widget_later(self, G_CALLBACK(finish));
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, width, height);
    hd_snapshot_painted(snapshot, widget, self->texture, &bounds);

    /* The threads that stay have new lanes: a quick fade hides their jump. */
    if (self->past.texture && self->progress < 0.4) {
        gtk_snapshot_push_opacity(snapshot, 1 - self->progress / 0.4);
        hd_snapshot_painted(snapshot, widget, self->past.texture, &bounds);
        gtk_snapshot_pop(snapshot);
    }
    if (self->name)
        gtk_snapshot_append_node(snapshot, self->name);
}

static void hd_plait_view_dispose(GObject *object)
{
    HdPlaitView *self = HD_PLAIT_VIEW(object);
    if (self->animation)
        adw_animation_skip(self->animation);
    g_clear_object(&self->animation);
    hd_job_drop(&self->painting);
    forget_past(self);
    forget_backdrop(self);
    self->stage = (HdStage){0};
    self->placed = FALSE;
    g_clear_pointer(&self->woven, release_woven);
    g_clear_pointer(&self->anchors, g_array_unref);
    g_clear_pointer(&self->captions, g_array_unref);
    g_clear_pointer(&self->name, gsk_render_node_unref);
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

HdPlaitView *hd_plait_view_new_on_sheet(void)
{
    HdPlaitView *self =
        g_object_new(HD_TYPE_PLAIT_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->on_sheet = TRUE;
    return self;
}

/* The threads of `look` that `other` does not have in the same role. */
static guint32 threads_only_in(const HdLook *look, const HdLook *other)
{
    guint32 set = 0;
    for (guint i = 0; i < MIN(look->n_threads, HD_MAX_ELEMENTS); i++) {
        gboolean shared = FALSE;
        for (guint j = 0; j < other->n_threads; j++)
            shared |= look->threads[i].element == other->threads[j].element &&
                      look->threads[i].role == other->threads[j].role;
        set |= (guint32)!shared << i;
    }
    return set;
}

/* A long drawing's light picture takes more than a frame, and twists differently from the detailed ones
 * before and after it, so a change that leaves every cord in its place does without. */
static gboolean can_linger(HdPlaitView *self, const HdLook *look)
{
    const HdLook *old = self->stage.look;
    gboolean can = self->finished && !self->moving && !self->on_sheet && self->woven->plait->is_hasty &&
                   g_strcmp0(look->drawing, old->drawing) == 0 && look->n_threads == old->n_threads &&
                   g_strv_equal((const char *const *)look->knots, (const char *const *)old->knots);
    for (guint i = 0; can && i < look->n_threads; i++)
        can = look->threads[i].element == old->threads[i].element &&
              look->threads[i].role == old->threads[i].role;
    return can;
}

void hd_plait_view_take_look(HdPlaitView *self, HdLook *look, gboolean animate)
{
    const HdLook *old = self->stage.look;
    if (old && hd_look_equal(old, look) &&
        (self->moving || !self->on_sheet || !self->woven->plait->is_hasty)) {
        hd_look_free(look);
        return;
    }
    adw_animation_skip(self->animation);
    gboolean reshaped = !old || g_strcmp0(hd_look_outline(look), hd_look_outline(old)) != 0;
    guint32 arriving = reshaped ? G_MAXUINT32 : threads_only_in(look, old);
    guint32 leaving = old ? threads_only_in(old, look) : 0;
    /* While the pen moves, its glow stays behind. */
    if ((arriving || leaving || old->strained != look->strained) && !(self->on_sheet && self->moving))
        forget_backdrop(self);
    if (!old || g_strcmp0(old->name, look->name) != 0 || g_strcmp0(old->line, look->line) != 0)
        g_clear_pointer(&self->name, gsk_render_node_unref);

    self->past = (Past){self->woven};
    self->arriving = 0;
    if (animate && self->placed && self->texture) {
        self->arriving = arriving;
        self->past =
            (Past){self->woven, hd_stage_plait_disc(&self->stage), leaving, g_object_ref(self->texture)};
    }
    gboolean lingers = can_linger(self, look);
    HdPlait *plait = lingers          ? hd_plait_ref(self->woven->plait)
                     : self->on_sheet ? hd_plait_new_on_sheet(look, self->moving)
                                      : hd_plait_new_in_haste(look);
    self->woven = g_atomic_rc_box_new(Woven);
    *self->woven = (Woven){look, plait};
    self->stage = (HdStage){.look = look,
                            .plait = self->woven->plait,
                            .circle = self->stage.circle,
                            .heading = self->stage.heading,
                            .named = !self->on_sheet,
                            .glows = TRUE};
    self->placed = FALSE;
    hd_widget_set_label(self, look->name ? look->name : "");
    if (self->arriving || self->past.leaving) {
        self->progress = 0;
        adw_animation_play(self->animation);
    } else {
        forget_past(self);
    }
    self->lingers = lingers;
    (lingers ? unfinish : repaint)(self);
}

const HdStage *hd_plait_view_get_stage(HdPlaitView *self)
{
    return &self->stage;
}

static void set_name(HdPlaitView *self)
{
    HdBox box = hd_stage_name_box(&self->stage), old = self->name_box;
    if (self->name && fabs(box.x - old.x) + fabs(box.y - old.y) + fabs(box.width - old.width) +
                              fabs(box.height - old.height) <
                          2)
        return;
    g_clear_pointer(&self->name, gsk_render_node_unref);
    /* A long name may take a line more than its box has room for. */
    self->name =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(box.x, box.y - box.height / 2, box.width, 2 * box.height));
    cairo_t *cr = gsk_cairo_node_get_draw_context(self->name);
    self->name_box = box;
    self->line_box = hd_stage_paint_name(cr, &self->stage, HD_THEME_DARK);
    cairo_destroy(cr);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hd_plait_view_place(HdPlaitView *self, const GArray *captions, HdDisc circle, HdBox heading)
{
    const HdStage *old = &self->stage;
    double shift =
        fabs(old->circle.radius - circle.radius) + hd_point_distance(old->circle.centre, circle.centre);
    gboolean moved = shift > 0;
    g_array_set_size(self->anchors, captions ? captions->len : 0);
    for (guint i = 0; captions && i < captions->len; i++) {
        HdPoint anchor = hd_box_nearest(g_array_index(captions, HdCaption, i).box, circle.centre);
        moved |= hd_point_distance(anchor, g_array_index(self->anchors, HdPoint, i)) > 0;
        g_array_index(self->anchors, HdPoint, i) = anchor;
    }
    GArray *held = captions ? g_array_ref((GArray *)captions) : NULL;
    g_clear_pointer(&self->captions, g_array_unref);
    self->stage.captions = self->captions = held;
    self->stage.circle = circle;
    self->stage.heading = heading;
    self->placed = TRUE;
    if (shift > 0)
        forget_backdrop(self);
    if (moved)
        (self->lingers && !self->moving ? unfinish : repaint)(self);
    /* It is painted while the rest of the window is laid out. */
    if (self->stale && !self->on_sheet && !self->painting && self->texture &&
        !hd_plait_view_is_weaving(self) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        start_painting(self, hd_detail_in_motion(self->stage.plait));
    if (self->stage.named)
        set_name(self);
}

HdBox hd_plait_view_get_line_box(HdPlaitView *self)
{
    return self->line_box;
}

/* At rest, the detailed picture stays until the next is ready: a light one between them would flicker. */
void hd_plait_view_pick_out(HdPlaitView *self, int thread)
{
    guint32 dimmed = thread == HD_NO_THREAD ? 0 : ~(1U << thread);
    if (dimmed != self->dimmed)
        (self->moving ? repaint : unfinish)(self);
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

gboolean hd_plait_view_is_finished(HdPlaitView *self)
{
    return self->finished;
}
