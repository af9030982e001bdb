#include "weave-chooser.h"

#include "panels.h"
#include "query.h"
#include "widgets.h"

struct _HdWeaveChooser {
    HdEditor parent_instance;
    GtkEditable *search;
    GtkWidget *nothing;
    GtkStringList *names;
    GHashTable *bound; /* the name of each button that the list shows */
    gboolean checks;
    gboolean showing;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(HdWeaveChooser, hd_weave_chooser, HD_TYPE_EDITOR)

static char *summary_of(const HdSetup *setup, const HdWeave *weave)
{
    if (!weave || hd_grimoire_hides_numbers(setup->grimoire))
        return NULL;
    g_autoptr(HdScene) plain = hd_scene_new(NULL);
    g_autoptr(HdSetup) cast = hd_setup_new(setup->grimoire, weave, setup->caster, plain);
    g_autoptr(HdReading) reading = hd_reading_new(cast, HD_READ_BRIEF | HD_READ_PARTIAL, NULL);
    return reading ? hd_summary_text(cast, reading) : NULL;
}

static GtkWidget *line_of(HdWeaveChooser *self, GtkWidget *button)
{
    return self->checks ? gtk_check_button_get_child(GTK_CHECK_BUTTON(button))
                        : gtk_button_get_child(GTK_BUTTON(button));
}

static void show_button(gpointer button, gpointer name, gpointer data)
{
    HdWeaveChooser *self = data;
    const HdSetup *setup = hd_editor_get_setup(self);
    g_autofree char *summary = summary_of(setup, hd_grimoire_find_weave(setup->grimoire, name));
    hd_label_show(gtk_widget_get_first_child(line_of(self, button)), name);
    hd_label_show(gtk_widget_get_last_child(line_of(self, button)), summary);
    hd_widget_set_label(button, name);
    self->showing = TRUE;
    if (self->checks)
        gtk_check_button_set_active(button, g_hash_table_contains(setup->caster->knows, name));
    self->showing = FALSE;
}

static void on_pressed(HdWeaveChooser *self, GtkWidget *button)
{
    if (!self->showing)
        g_signal_emit(self, chosen_signal, 0, g_hash_table_lookup(self->bound, button));
}

static void on_setup(HdWeaveChooser *self, GtkListItem *item)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *summary = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                      self->checks ? 44 : 16, NULL);
    GtkWidget *button =
        g_object_new(self->checks ? GTK_TYPE_CHECK_BUTTON : GTK_TYPE_BUTTON, "child", line, NULL);
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(line), summary);
    gtk_widget_add_css_class(summary, "meaning");
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect_object(button, self->checks ? "toggled" : "clicked", G_CALLBACK(on_pressed), self,
                            G_CONNECT_SWAPPED);
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, button);
}

static void on_bind(HdWeaveChooser *self, GtkListItem *item)
{
    char *name = g_strdup(gtk_string_object_get_string(gtk_list_item_get_item(item)));
    g_hash_table_insert(self->bound, gtk_list_item_get_child(item), name);
    show_button(gtk_list_item_get_child(item), name, self);
}

static void on_unbind(HdWeaveChooser *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, gtk_list_item_get_child(item));
}

/* The model changes only if the names do, so that ticking a weave leaves the list where it is. */
static void show_names(HdWeaveChooser *self, const HdGrimoire *grimoire)
{
    g_auto(HdQuery) query = {0};
    hd_query_set_text(&query, gtk_editable_get_text(self->search));
    guint n_old = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    gboolean same = TRUE;
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i);
        if (!hd_query_matches(&query, grimoire, weave))
            continue;
        same = same && g_strcmp0(gtk_string_list_get_string(self->names, names->len), weave->name) == 0;
        g_ptr_array_add(names, weave->name);
    }
    gtk_widget_set_visible(self->nothing, names->len == 0);
    if (same && names->len == n_old)
        return;
    g_ptr_array_add(names, NULL);
    gtk_string_list_splice(self->names, 0, n_old, (const char *const *)names->pdata);
}

static void on_search(HdWeaveChooser *self)
{
    show_names(self, hd_editor_get_setup(self)->grimoire);
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdWeaveChooser *self = HD_WEAVE_CHOOSER(editor);
    show_names(self, setup->grimoire);
    g_hash_table_foreach(self->bound, show_button, self);
}

static void hd_weave_chooser_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HD_WEAVE_CHOOSER(object)->checks = g_value_get_boolean(value);
}

static void hd_weave_chooser_dispose(GObject *object)
{
    /* The list unbinds its rows as it goes, which must be while this is still whole. */
    hd_box_trim(object, gtk_widget_get_first_child(GTK_WIDGET(object)));
    G_OBJECT_CLASS(hd_weave_chooser_parent_class)->dispose(object);
}

static void hd_weave_chooser_finalize(GObject *object)
{
    g_hash_table_unref(HD_WEAVE_CHOOSER(object)->bound);
    G_OBJECT_CLASS(hd_weave_chooser_parent_class)->finalize(object);
}

static void hd_weave_chooser_class_init(HdWeaveChooserClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = hd_weave_chooser_set_property;
    object_class->dispose = hd_weave_chooser_dispose;
    object_class->finalize = hd_weave_chooser_finalize;
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_boolean("checks", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    chosen_signal = g_signal_new("chosen", HD_TYPE_WEAVE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveChooser, search);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveChooser, nothing);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveChooser, names);
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
}

static void hd_weave_chooser_init(HdWeaveChooser *self)
{
    self->bound = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
