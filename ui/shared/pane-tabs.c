#include "pane-tabs.h"

#include "widgets.h"

struct _HdPaneTabs {
    GtkBox parent_instance;
    AdwLeaflet *leaflet; /* weak */
};

G_DEFINE_FINAL_TYPE(HdPaneTabs, hd_pane_tabs, GTK_TYPE_BOX)

static void on_clicked(HdPaneTabs *self, GtkButton *tab)
{
    adw_leaflet_set_visible_child_name(self->leaflet, gtk_button_get_label(tab));
}

static void add_tabs(HdPaneTabs *self)
{
    g_autoptr(GtkSelectionModel) pages = adw_leaflet_get_pages(self->leaflet);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        g_autoptr(AdwLeafletPage) page = g_list_model_get_item(G_LIST_MODEL(pages), i);
        if (!adw_leaflet_page_get_name(page))
            continue;
        GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", adw_leaflet_page_get_name(page),
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_TAB, "hexpand", TRUE, "group",
                                      gtk_widget_get_first_child(GTK_WIDGET(self)), NULL);
        g_object_bind_property(adw_leaflet_page_get_child(page), "visible", tab, "visible",
                               G_BINDING_SYNC_CREATE);
        g_signal_connect_swapped(tab, "clicked", G_CALLBACK(on_clicked), self);
        gtk_box_append(GTK_BOX(self), tab);
    }
}

static void follow_leaflet(HdPaneTabs *self)
{
    gboolean folded = adw_leaflet_get_folded(self->leaflet);
    gtk_widget_set_visible(GTK_WIDGET(self), folded);
    if (folded && !gtk_widget_get_first_child(GTK_WIDGET(self)))
        add_tabs(self);
    for (GtkWidget *tab = gtk_widget_get_first_child(GTK_WIDGET(self)); tab;
         tab = gtk_widget_get_next_sibling(tab)) {
        gboolean shown = g_strcmp0(gtk_button_get_label(GTK_BUTTON(tab)),
                                   adw_leaflet_get_visible_child_name(self->leaflet)) == 0;
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), shown);
        gtk_accessible_update_state(GTK_ACCESSIBLE(tab), GTK_ACCESSIBLE_STATE_SELECTED, shown, -1);
    }
}

static void hd_pane_tabs_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    HdPaneTabs *self = HD_PANE_TABS(object);
    g_set_weak_pointer(&self->leaflet, g_value_get_object(value));
    hd_widget_follow(self, self->leaflet, "notify::folded", G_CALLBACK(follow_leaflet));
    g_signal_connect_object(self->leaflet, "notify::visible-child", G_CALLBACK(follow_leaflet), self,
                            G_CONNECT_SWAPPED);
}

static void hd_pane_tabs_finalize(GObject *object)
{
    g_clear_weak_pointer(&HD_PANE_TABS(object)->leaflet);
    G_OBJECT_CLASS(hd_pane_tabs_parent_class)->finalize(object);
}

static void hd_pane_tabs_class_init(HdPaneTabsClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->set_property = hd_pane_tabs_set_property;
    object_class->finalize = hd_pane_tabs_finalize;
    g_object_class_install_property(object_class, 1,
                                    g_param_spec_object("leaflet", NULL, NULL, ADW_TYPE_LEAFLET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    /* They look as every other row of tabs does. */
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "stackswitcher");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TAB_LIST);
}

static void hd_pane_tabs_init(HdPaneTabs *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane-tabs");
    gtk_widget_hide(GTK_WIDGET(self));
}
