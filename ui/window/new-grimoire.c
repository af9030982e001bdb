#include "new-grimoire.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "beginnings.h"
#include "opening.h"
#include "plait-image.h"
#include "shelf.h"
#include "turn-box.h"

enum { SAMPLE_THREADS = 3 };

typedef struct {
    HdRulebook *rulebook;
    HdGrimoire *starter; /* may be NULL */
} System;

struct _HdNewGrimoire {
    AdwWindow parent_instance;
    GtkFlowBox *cards;
    GtkWidget *summary, *faults, *copy;
    GArray *systems; /* System, as the cards stand */
    guint chosen;
};

G_DEFINE_FINAL_TYPE(HdNewGrimoire, hd_new_grimoire, ADW_TYPE_WINDOW)

static void system_clear(gpointer data)
{
    System *system = data;
    hd_rulebook_unref(system->rulebook);
    g_clear_pointer(&system->starter, hd_grimoire_unref);
}

static const System *chosen_system(HdNewGrimoire *self)
{
    return &g_array_index(self->systems, System, self->chosen);
}

static HdLook *look_of(HdGrimoire *grimoire, guint position)
{
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, position), NULL, NULL);
    return hd_look_new(setup);
}

/* So that the cards differ: the first weave of a shape that is not `taken`, which it then joins. */
static HdLook *starter_look(HdGrimoire *starter, GHashTable *taken)
{
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdLook) look = look_of(starter, i);
        const char *shape = look->shape ? look->shape : look->outline;
        if (look->n_threads > 1 && g_hash_table_add(taken, g_strdup(shape ? shape : "")))
            return g_steal_pointer(&look);
    }
    return look_of(starter, 0);
}

/* A weave of the first few elements. */
static HdLook *invented_look(HdRulebook *rulebook)
{
    g_autoptr(HdGrimoire) grimoire = hd_beginning_fresh(rulebook);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    guint n = MIN(hd_setup_max_threads(setup), rulebook->elements->n_options);
    for (guint element = 0; element < n && element < SAMPLE_THREADS; element++)
        hd_setup_set(setup, (HdFieldRef){rulebook->plait.strength, element}, HD_UNSET);
    return hd_look_new(setup);
}

static GtkWidget *card_new(const System *system, GHashTable *shapes)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/heddle/Heddle/ui/system-card.ui");
    GtkWidget *card = GTK_WIDGET(gtk_builder_get_object(builder, "card"));
    const HdRulebook *rulebook = system->rulebook;
    hd_plait_image_take_look(HD_PLAIT_IMAGE(gtk_builder_get_object(builder, "picture")),
                             system->starter ? starter_look(system->starter, shapes)
                                             : invented_look(system->rulebook));
    hd_label_show(gtk_builder_get_object(builder, "name"), hd_tr(rulebook->name));
    hd_label_show(gtk_builder_get_object(builder, "game"), hd_tr(rulebook->game));
    hd_label_show(gtk_builder_get_object(builder, "about"), hd_tr(rulebook->about));
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, hd_tr(rulebook->name),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, hd_tr(rulebook->about), -1);
    return g_object_ref(card);
}

static void on_selection_changed(HdNewGrimoire *self)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->cards);
    if (!selected)
        return;
    self->chosen = (guint)gtk_flow_box_child_get_index(selected->data);
    const HdGrimoire *starter = chosen_system(self)->starter;
    guint n = starter ? hd_grimoire_n_weaves(starter) : 0;
    const char *title = starter ? hd_grimoire_title(starter) : NULL;
    g_autofree char *summary =
        title ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Its starter, “%s”, has %u weave ready to cast.",
                                            "Its starter, “%s”, has %u weaves ready to cast.", n),
                                title, n)
              : NULL;
    gtk_label_set_text(GTK_LABEL(self->summary), summary ? summary : "");
    gtk_widget_set_sensitive(self->copy, starter != NULL);
}

static void begin(HdNewGrimoire *self, HdGrimoire *taken)
{
    g_autoptr(HdGrimoire) grimoire = taken;
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    gtk_window_destroy(GTK_WINDOW(self));
    hd_open_unsaved(gtk_window_get_application(parent), grimoire, parent);
}

static void on_fresh(HdNewGrimoire *self)
{
    begin(self, hd_beginning_fresh(chosen_system(self)->rulebook));
}

static void on_copy(HdNewGrimoire *self)
{
    const System *system = chosen_system(self);
    begin(self, system->starter ? hd_grimoire_ref(system->starter) : hd_beginning_fresh(system->rulebook));
}

static void hd_new_grimoire_finalize(GObject *object)
{
    g_array_unref(HD_NEW_GRIMOIRE(object)->systems);
    G_OBJECT_CLASS(hd_new_grimoire_parent_class)->finalize(object);
}

static void hd_new_grimoire_class_init(HdNewGrimoireClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_new_grimoire_finalize;
    g_type_ensure(HD_TYPE_PLAIT_IMAGE);
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/new-grimoire.ui");
    gtk_widget_class_bind_template_child(widget_class, HdNewGrimoire, cards);
    gtk_widget_class_bind_template_child(widget_class, HdNewGrimoire, summary);
    gtk_widget_class_bind_template_child(widget_class, HdNewGrimoire, faults);
    gtk_widget_class_bind_template_child(widget_class, HdNewGrimoire, copy);
    gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_fresh);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
}

static void add_systems(HdNewGrimoire *self)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) ids = hd_shelf_list();
    for (guint i = 0; ids[i]; i++) {
        g_autoptr(GError) error = NULL;
        System system = {hd_shelf_find(ids[i], NULL, &error)};
        if (!system.rulebook) {
            g_string_append_printf(faults, "%s%s", faults->len ? "\n" : "", error->message);
            continue;
        }
        system.starter = hd_beginning_starter(system.rulebook);
        g_array_append_val(self->systems, system);
        g_autoptr(GtkWidget) card = card_new(&system, shapes);
        gtk_flow_box_append(self->cards, card);
    }
    hd_label_show(self->faults, faults->str);
}

static void hd_new_grimoire_init(HdNewGrimoire *self)
{
    self->systems = g_array_new(FALSE, FALSE, sizeof(System));
    g_array_set_clear_func(self->systems, system_clear);
    gtk_widget_init_template(GTK_WIDGET(self));
    add_systems(self);
}

void hd_new_grimoire_present(GtkWindow *parent)
{
    HdNewGrimoire *self = g_object_new(HD_TYPE_NEW_GRIMOIRE, "transient-for", parent, NULL);
    GtkFlowBoxChild *first = gtk_flow_box_get_child_at_index(self->cards, 0);
    gtk_flow_box_select_child(self->cards, first);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(first));
    hd_dialog_present(self);
}
