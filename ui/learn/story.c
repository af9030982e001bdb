#include "story.h"

#include <glib/gi18n-lib.h>

#include "dice-tray.h"
#include "hidden-numbers.h"
#include "picture.h"
#include "pieces.h"
#include "sentence.h"
#include "turn-box.h"

/* In milliseconds. The steps of a large circle share out the longest time. */
enum { STEP_TIME = 450, LONGEST_STEPS = 1500, ENDING_TIME = 1100 };
enum { MOST_CHANGES = 4 };

struct _HdStory {
    AdwBin parent_instance;
    HdLook *look;
    const HdOption *outcome; /* of the look's rulebook; NULL until the cast is over */
    AdwAnimation *animation;
    double steps_time; /* how long the steps take */
    double ending_progress;
    guint n_steps;

    GtkDrawingArea *stage;
    GtkLabel *verdict, *meaning, *changes;
    GtkBox *steps, *aftermath;
    GtkScrolledWindow *scroller;
    AdwBin *footer;
    gboolean follows; /* keeps the last step in sight */
};

static void buildable_init(GtkBuildableIface *iface);
static GtkBuildableIface *parent_buildable;

G_DEFINE_FINAL_TYPE_WITH_CODE(HdStory, hd_story, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
    if (g_strcmp0(type, "footer") == 0)
        adw_bin_set_child(HD_STORY(buildable)->footer, GTK_WIDGET(child));
    else
        parent_buildable->add_child(buildable, builder, child, type);
}

static void buildable_init(GtkBuildableIface *iface)
{
    parent_buildable = g_type_interface_peek_parent(iface);
    iface->add_child = add_child;
}

static HdEnding ending_of(const HdOption *outcome)
{
    if (outcome->success)
        return HD_ENDING_BLAZE;
    return outcome->tone == HD_TONE_BAD || outcome->tone == HD_TONE_GRAVE ? HD_ENDING_SNAP : HD_ENDING_FIZZLE;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    HdStory *self = data;
    if (self->look)
        hd_picture_paint_ending(cr, self->look, width, height, HD_THEME_DARK,
                                self->outcome ? ending_of(self->outcome) : HD_ENDING_BLAZE,
                                self->ending_progress);
}

static void play(double time, gpointer data)
{
    HdStory *self = data;
    double told = self->steps_time > 0 ? time / self->steps_time * self->n_steps : self->n_steps;
    guint i = 0;
    for (GtkWidget *step = gtk_widget_get_first_child(GTK_WIDGET(self->steps)); step;
         step = gtk_widget_get_next_sibling(step)) {
        double progress = CLAMP(told - i, 0, 1);
        GtkWidget *result = gtk_widget_get_last_child(step), *tray = gtk_widget_get_prev_sibling(result);
        gtk_widget_set_opacity(step, MIN(1, 4 * progress));
        if (HD_IS_DICE_TRAY(tray))
            hd_dice_tray_set_progress(HD_DICE_TRAY(tray), progress);
        /* The result waits for the dice to land. */
        gtk_widget_set_opacity(result, progress > 0.8);
        i++;
    }

    double ended = self->outcome ? CLAMP((time - self->steps_time) / ENDING_TIME, 0, 1) : 0;
    if (ended != self->ending_progress)
        gtk_widget_queue_draw(GTK_WIDGET(self->stage));
    self->ending_progress = ended;
    gpointer ending[] = {self->verdict, self->meaning, self->changes, self->aftermath};
    for (i = 0; i < G_N_ELEMENTS(ending); i++)
        gtk_widget_set_opacity(ending[i], MIN(1, 3 * ended));
}

static GtkWidget *step_new(const HdStep *step)
{
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    GtkBox *top = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    /* Translators: an ally, then what they roll for */
    g_autofree char *label = step->who ? g_strdup_printf(_("%s: %s"), step->who, step->label) : NULL;
    GtkWidget *heading = hd_paragraph_new(label ? label : step->label, "heading");
    gtk_widget_set_hexpand(heading, TRUE);
    gtk_box_append(top, heading);
    if (step->ask) {
        GtkWidget *ask = g_object_new(GTK_TYPE_LABEL, "label", step->ask, "wrap", TRUE, "max-width-chars", 44,
                                      "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
        gtk_widget_add_css_class(ask, "dim-label");
        gtk_box_append(top, ask);
    }
    gtk_box_append(card, GTK_WIDGET(top));
    if (step->dice->len)
        gtk_box_append(card, GTK_WIDGET(hd_dice_tray_new(step->dice)));
    GtkWidget *result = hd_paragraph_new(step->result, "body");
    gtk_widget_set_visible(result, *step->result != '\0');
    gtk_box_append(card, result);
    gtk_widget_add_css_class(GTK_WIDGET(card), "card");
    gtk_widget_add_css_class(GTK_WIDGET(card), "learn-step");
    return GTK_WIDGET(card);
}

/* A circle's changes would crowd out the plait, so they follow the steps. */
static void show_changes(HdStory *self, char **changes)
{
    guint n = changes ? g_strv_length(changes) : 0;
    g_autoptr(GString) text = g_string_new(changes && !n ? _("Nothing carries over") : "");
    guint shown = n > MOST_CHANGES ? MOST_CHANGES - 1 : n;
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", changes[i]);
    hd_container_empty(self->aftermath);
    if (shown < n) {
        g_autofree char *all = g_strjoinv("\n", changes);
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text, g_dngettext(GETTEXT_PACKAGE, "and %u more change", "and %u more changes", n - shown),
            n - shown);
        gtk_box_append(self->aftermath, hd_titled_text_new(_("What Carries Over"), all, NULL));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->aftermath), shown < n);
    gtk_label_set_text(self->changes, text->str);
}

static void show_ending(HdStory *self, const HdSetup *setup, const HdRolled *rolled)
{
    static const char *const classes[] = {
        [HD_ENDING_BLAZE] = "blaze", [HD_ENDING_FIZZLE] = "fizzle", [HD_ENDING_SNAP] = "snap"};
    self->outcome = rolled && !rolled->wanted ? rolled->outcome : NULL;
    gtk_label_set_text(self->verdict, self->outcome ? hd_tr(self->outcome->label) : "");
    g_autofree char *meaning = !self->outcome ? NULL
                               : self->outcome->success
                                   ? hd_sentence_text(setup, HD_SENTENCE_PLAIN)
                                   : hd_hidden_numbers_strip(setup->grimoire, hd_tr(self->outcome->meaning));
    hd_label_show(self->meaning, meaning);
    show_changes(self, self->outcome ? rolled->changes : NULL);
    for (HdEnding kind = HD_ENDING_BLAZE; kind <= HD_ENDING_SNAP; kind++)
        hd_widget_set_class(self->verdict, classes[kind], self->outcome && ending_of(self->outcome) == kind);
}

static void on_steps_resized(HdStory *self, GtkAdjustment *adjustment)
{
    if (self->follows)
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
}

void hd_story_tell(HdStory *self, const HdSetup *setup, const HdRolled *rolled, gboolean tumble)
{
    g_clear_pointer(&self->look, hd_look_free);
    self->look = hd_look_new(setup);
    show_ending(self, setup, rolled);
    hd_container_empty(self->steps);
    self->n_steps = rolled ? rolled->steps->len : 0;
    for (guint i = 0; i < self->n_steps; i++)
        gtk_box_append(self->steps, step_new(rolled->steps->pdata[i]));
    self->follows = !tumble;

    self->steps_time = tumble ? MIN(self->n_steps * STEP_TIME, LONGEST_STEPS) : 0;
    double length = self->steps_time + ENDING_TIME;
    g_object_set(self->animation, "value-to", length, "duration", (guint)length, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->stage));
    play(0, self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        adw_animation_play(self->animation);
}

/* An animation that starts before its widget is on screen is skipped. */
static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hd_story_parent_class)->map(widget);
    adw_animation_play(HD_STORY(widget)->animation);
}

static void dispose(GObject *object)
{
    HdStory *self = HD_STORY(object);
    g_clear_object(&self->animation);
    g_clear_pointer(&self->look, hd_look_free);
    G_OBJECT_CLASS(hd_story_parent_class)->dispose(object);
}

static void hd_story_class_init(HdStoryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->map = map;
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/story.ui");
    gtk_widget_class_bind_template_child(widget_class, HdStory, stage);
    gtk_widget_class_bind_template_child(widget_class, HdStory, verdict);
    gtk_widget_class_bind_template_child(widget_class, HdStory, meaning);
    gtk_widget_class_bind_template_child(widget_class, HdStory, changes);
    gtk_widget_class_bind_template_child(widget_class, HdStory, aftermath);
    gtk_widget_class_bind_template_child(widget_class, HdStory, steps);
    gtk_widget_class_bind_template_child(widget_class, HdStory, scroller);
    gtk_widget_class_bind_template_child(widget_class, HdStory, footer);
}

static void hd_story_init(HdStory *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->stage, draw, self, NULL);
    self->animation = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, 0,
                                              adw_callback_animation_target_new(play, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                            G_CALLBACK(on_steps_resized), self, G_CONNECT_SWAPPED);
}
