#include "progression-page.h"

#include <glib/gi18n-lib.h>

#include "number-box.h"
#include "picker.h"
#include "progression.h"
#include "split-box.h"
#include "survey-table.h"
#include "widgets.h"
#include "worker.h"

typedef struct {
    HdProgression progression;
    gsize caster_id;
} Options;

struct _HdProgressionPage {
    HdView parent_instance;
    HdWorker *worker;
    HdSurveyTable *table;
    GtkLabel *heading;
    GtkWidget *tracks;
    HdPicker *more;
    GtkSpinButton *steps;

    HdRulebook *rulebook; /* the progression's */
    HdProgression progression;
};

G_DEFINE_FINAL_TYPE(HdProgressionPage, hd_progression_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    const Options *options = question->options;
    g_autoptr(GPtrArray) casters = hd_progression_casters(&options->progression, question->setup);
    return hd_survey_new(question->setup->grimoire, (const HdCaster *const *)casters->pdata, casters->len,
                         HD_SURVEY_ENDURANCE | HD_SURVEY_RESTED, progress, error);
}

static void show(gpointer page, gpointer answer)
{
    HdProgressionPage *self = page;
    g_autoptr(HdSurvey) survey = answer;
    g_auto(GStrv) titles = g_new0(char *, survey->casters->len + 1);
    for (guint i = 0; i < survey->casters->len; i++)
        titles[i] = g_strdup_printf(_("Step %u"), i + 1);
    hd_survey_table_show(self->table, survey, (const char *const *)titles);
}

static const HdSetup *setup_of(HdProgressionPage *self)
{
    return hd_document_get_setup(hd_view_get_document(HD_VIEW(self)));
}

static void ask(HdProgressionPage *self)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_survey_unref, TRUE};
    const HdSetup *setup = setup_of(self);
    self->progression.n_steps = (guint)gtk_spin_button_get_value_as_int(self->steps);
    for (GtkWidget *track = gtk_widget_get_first_child(self->tracks); track;
         track = gtk_widget_get_next_sibling(track)) {
        g_autofree char *values =
            hd_progression_track_text(&self->progression, hd_widget_get_position(track));
        hd_label_show(gtk_widget_get_last_child(track), values);
    }
    if (!hd_worker_lacks_weaves(self->worker, setup))
        hd_worker_ask(self->worker, &job, self, setup, NULL, &(Options){self->progression, setup->caster->id},
                      sizeof(Options));
}

static HdTrack *track_of(HdProgressionPage *self, GtkWidget *control)
{
    while (gtk_widget_get_parent(control) != self->tracks)
        control = gtk_widget_get_parent(control);
    return &self->progression.tracks[hd_widget_get_position(control)];
}

static void on_entered(HdProgressionPage *self, double value, GtkWidget *box)
{
    HdTrack *track = track_of(self, box);
    *(gtk_widget_get_prev_sibling(box) ? &track->to : &track->from) = value;
    ask(self);
}

/* Those that are not yet rising. */
static GPtrArray *other_fields(HdProgressionPage *self)
{
    GPtrArray *fields = hd_progression_fields(self->rulebook);
    for (guint i = 0; i < self->progression.n_tracks; i++)
        g_ptr_array_remove(fields, (gpointer)self->progression.tracks[i].field);
    return fields;
}

static void show_tracks(HdProgressionPage *self);

static void on_removed(HdProgressionPage *self, GtkWidget *button)
{
    HdTrack *track = track_of(self, button);
    memmove(track, track + 1,
            (self->progression.tracks + --self->progression.n_tracks - track) * sizeof *track);
    gtk_widget_grab_focus(GTK_WIDGET(self->steps));
    show_tracks(self);
    ask(self);
}

static void add_end(HdProgressionPage *self, GtkWidget *row, const HdField *field, double value, char *label)
{
    GtkWidget *box = hd_number_box_new(field);
    hd_number_box_show(HD_NUMBER_BOX(box),
                       &(HdFieldState){value, value, field->min, field->max, field->step, TRUE, TRUE});
    hd_widget_set_label(adw_bin_get_child(ADW_BIN(box)), label);
    gtk_widget_set_hexpand(box, TRUE);
    g_signal_connect_swapped(box, "entered", G_CALLBACK(on_entered), self);
    gtk_box_append(GTK_BOX(row), box);
    g_free(label);
}

static void add_track(HdProgressionPage *self, const HdTrack *track)
{
    g_autofree char *name = hd_track_label(track->field);
    g_autofree char *remove = g_strdup_printf(_("Remove %s"), name);
    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
              *above = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
              *ends = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *label = hd_text_label_new(NULL),
              *button = hd_icon_button_new("window-close-symbolic", remove);
    g_object_set(label, "label", name, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_removed), self);
    gtk_box_append(GTK_BOX(above), label);
    gtk_box_append(GTK_BOX(above), button);
    add_end(self, ends, track->field, track->from, g_strdup_printf(_("%s as a novice"), name));
    gtk_box_append(GTK_BOX(ends), gtk_label_new(_("to")));
    add_end(self, ends, track->field, track->to, g_strdup_printf(_("%s as a master"), name));
    gtk_box_append(GTK_BOX(both), above);
    gtk_box_append(GTK_BOX(both), ends);
    gtk_box_append(GTK_BOX(both), hd_text_label_new("meaning"));
    gtk_box_append(GTK_BOX(self->tracks), both);
}

static void show_tracks(HdProgressionPage *self)
{
    hd_box_trim(self->tracks, gtk_widget_get_first_child(self->tracks));
    for (guint i = 0; i < self->progression.n_tracks; i++)
        add_track(self, &self->progression.tracks[i]);
    g_autoptr(GPtrArray) fields = other_fields(self);
    g_auto(GStrv) choices = g_new0(char *, fields->len + 2);
    choices[0] = g_strdup(_("Add a Field…"));
    for (guint i = 0; i < fields->len; i++)
        choices[i + 1] = hd_track_label(fields->pdata[i]);
    hd_picker_show(self->more, (const char *const *)choices, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->more),
                           fields->len > 0 && self->progression.n_tracks < HD_MAX_TRACKS);
}

static void on_added(HdProgressionPage *self, guint position)
{
    g_autoptr(GPtrArray) fields = other_fields(self);
    if (position == 0 || self->progression.n_tracks == HD_MAX_TRACKS)
        return;
    self->progression.tracks[self->progression.n_tracks++] =
        hd_track_usual(setup_of(self)->grimoire, fields->pdata[position - 1]);
    show_tracks(self);
    ask(self);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdProgressionPage *self = HD_PROGRESSION_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    g_autoptr(HdRulebook) old = self->rulebook;
    self->rulebook = hd_rulebook_ref(hd_grimoire_rulebook(setup->grimoire));
    if (self->rulebook != old) {
        self->progression = hd_progression_usual(setup->grimoire);
        show_tracks(self);
    }
    g_autofree char *heading = g_strdup_printf(_("%s, from novice to master"), setup->caster->name);
    gtk_label_set_text(self->heading, heading);
    ask(self);
}

static void on_export(HdProgressionPage *self)
{
    hd_survey_table_export(self->table, _("Progression"));
}

static void hd_progression_page_finalize(GObject *object)
{
    HdProgressionPage *self = HD_PROGRESSION_PAGE(object);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_progression_page_parent_class)->finalize(object);
}

static void hd_progression_page_class_init(HdProgressionPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_progression_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    g_type_ensure(HD_TYPE_SURVEY_TABLE);
    g_type_ensure(HD_TYPE_WORKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/progression-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdProgressionPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdProgressionPage, table);
    gtk_widget_class_bind_template_child(widget_class, HdProgressionPage, heading);
    gtk_widget_class_bind_template_child(widget_class, HdProgressionPage, tracks);
    gtk_widget_class_bind_template_child(widget_class, HdProgressionPage, more);
    gtk_widget_class_bind_template_child(widget_class, HdProgressionPage, steps);
    gtk_widget_class_bind_template_callback(widget_class, ask);
    gtk_widget_class_bind_template_callback(widget_class, on_added);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void hd_progression_page_init(HdProgressionPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
