#include "picker.h"

#include "widgets.h"

enum { SEARCH_FROM = 16 };

struct _HdPicker {
    AdwBin parent_instance;
    GtkDropDown *drop_down;
    GStrv choices;
    gboolean showing;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(HdPicker, hd_picker, ADW_TYPE_BIN)

static void set_up_button(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void set_up_entry(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    for (int i = 0; i < 2; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                        "max-width-chars", 56, NULL);
        hd_widget_set_class(label, "meaning", i == 1);
        gtk_box_append(GTK_BOX(box), label);
    }
    gtk_list_item_set_child(item, box);
}

static void bind(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *child = gtk_list_item_get_child(item);
    g_auto(GStrv) lines = g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\n", 2);
    if (GTK_IS_LABEL(child)) {
        hd_label_show(child, lines[0]);
        return;
    }
    hd_label_show(gtk_widget_get_first_child(child), lines[0]);
    hd_label_show(gtk_widget_get_last_child(child), lines[0] ? lines[1] : NULL);
}

static GtkListItemFactory *factory_new(GCallback set_up)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", set_up, NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind), NULL);
    return factory;
}

static void describe(HdPicker *self, guint selected)
{
    g_autofree char *choice = hd_picker_dup_choice(self, selected);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(self->drop_down))),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, choice ? choice : "", -1);
}

static void report_pick(HdPicker *self)
{
    guint selected = gtk_drop_down_get_selected(self->drop_down);
    describe(self, selected);
    if (selected != GTK_INVALID_LIST_POSITION)
        g_signal_emit(self, picked_signal, 0, selected);
}

/* A pick may well change the choices, which GtkDropDown cannot bear while it is still handling the click. */
static void on_selected(HdPicker *self)
{
    if (!self->showing)
        hd_widget_later(self, G_CALLBACK(report_pick));
}

/* The focus goes to the button inside the drop-down, so that is what a screen reader names. */
static void hd_picker_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    GtkWidget *drop_down = GTK_WIDGET(HD_PICKER(object)->drop_down);
    GtkWidget *parts[] = {drop_down, gtk_widget_get_first_child(drop_down)};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        /* Newer GTKs would name it after its choice. */
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(parts[i]), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        hd_widget_set_label(parts[i], g_value_get_string(value));
    }
}

static void hd_picker_dispose(GObject *object)
{
    HdPicker *self = HD_PICKER(object);
    self->showing = TRUE;
    g_clear_pointer(&self->choices, g_strfreev);
    G_OBJECT_CLASS(hd_picker_parent_class)->dispose(object);
}

static void hd_picker_class_init(HdPickerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->set_property = hd_picker_set_property;
    object_class->dispose = hd_picker_dispose;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    picked_signal = g_signal_new("picked", HD_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void hd_picker_init(HdPicker *self)
{
    g_autoptr(GtkListItemFactory) button = factory_new(G_CALLBACK(set_up_button));
    g_autoptr(GtkListItemFactory) entry = factory_new(G_CALLBACK(set_up_entry));
    self->drop_down = GTK_DROP_DOWN(
        gtk_drop_down_new(NULL, gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string")));
    gtk_drop_down_set_factory(self->drop_down, button);
    gtk_drop_down_set_list_factory(self->drop_down, entry);
    g_signal_connect_swapped(self->drop_down, "notify::selected", G_CALLBACK(on_selected), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->drop_down));
}

GtkWidget *hd_picker_new(void)
{
    return g_object_new(HD_TYPE_PICKER, NULL);
}

char *hd_picker_dup_choice(HdPicker *self, guint position)
{
    if (!self->choices || position >= g_strv_length(self->choices))
        return NULL;
    return g_strndup(self->choices[position], strcspn(self->choices[position], "\n"));
}

void hd_picker_show(HdPicker *self, const char *const *choices, guint selected)
{
    self->showing = TRUE;
    if (!self->choices || !g_strv_equal((const char *const *)self->choices, choices)) {
        g_autoptr(GtkStringList) model = gtk_string_list_new(choices);
        g_strfreev(self->choices);
        self->choices = g_strdupv((char **)choices);
        gtk_drop_down_set_model(self->drop_down, G_LIST_MODEL(model));
        gtk_drop_down_set_enable_search(self->drop_down, g_strv_length(self->choices) >= SEARCH_FROM);
    }
    gtk_drop_down_set_selected(self->drop_down, selected);
    describe(self, selected);
    self->showing = FALSE;
}

void hd_picker_show_casters(HdPicker *self, const HdGrimoire *grimoire, const char *nobody, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint selected = 0;
    if (nobody)
        g_ptr_array_add(names, (gpointer)nobody);
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        const HdCaster *caster = hd_grimoire_caster(grimoire, i);
        if (g_strcmp0(caster->name, name) == 0)
            selected = names->len;
        g_ptr_array_add(names, caster->name);
    }
    g_ptr_array_add(names, NULL);
    hd_picker_show(self, (const char *const *)names->pdata, selected);
}

void hd_picker_show_weaves(HdPicker *self, const HdSetup *setup)
{
    guint n = hd_grimoire_n_weaves(setup->grimoire);
    g_autofree const char **names = g_new0(const char *, n + 1);
    for (guint i = 0; i < n; i++)
        names[i] = hd_grimoire_weave(setup->grimoire, i)->name;
    hd_picker_show(self, names, (guint)MAX(hd_grimoire_weave_position(setup->grimoire, setup->weave->id), 0));
}
