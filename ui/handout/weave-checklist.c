#include "weave-checklist.h"

#include <glib/gi18n-lib.h>

#include "plait-image.h"
#include "privacy.h"
#include "query.h"

enum { THUMBNAIL = 32 };

struct _HdWeaveChecklist {
    AdwBin parent_instance;
    GtkStringList *names; /* of the weaves that the search finds */
    GtkEditable *search;
    GtkLabel *count;

    HdGrimoire *grimoire;
    GHashTable *ticked; /* ids, some perhaps of weaves that an undo would bring back */
    GHashTable *picked; /* those of them that were ticked one by one */
    gboolean for_players;
    GHashTable *bound; /* the GtkListItems that show a weave */
    gboolean is_echo;
};

G_DEFINE_FINAL_TYPE(HdWeaveChecklist, hd_weave_checklist, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean is_ticked(HdWeaveChecklist *self, const HdWeave *weave)
{
    return weave && g_hash_table_contains(self->ticked, GUINT_TO_POINTER(weave->id));
}

static void tick(HdWeaveChecklist *self, const HdWeave *weave, gboolean ticked)
{
    if (weave && ticked) {
        g_hash_table_add(self->ticked, GUINT_TO_POINTER(weave->id));
    } else if (weave) {
        g_hash_table_remove(self->ticked, GUINT_TO_POINTER(weave->id));
        g_hash_table_remove(self->picked, GUINT_TO_POINTER(weave->id));
    }
}

static void pick(HdWeaveChecklist *self, const HdWeave *weave, gboolean ticked)
{
    tick(self, weave, ticked);
    /* A tick from before the weave was the GM's, or for the GM's edition, is no leave to show it to players.
     */
    if (weave && ticked && self->for_players && hd_privacy_withholds(self->grimoire, weave))
        g_hash_table_add(self->picked, GUINT_TO_POINTER(weave->id));
}

static gboolean is_picked(HdWeaveChecklist *self, const HdWeave *weave)
{
    return g_hash_table_contains(self->picked, GUINT_TO_POINTER(weave->id));
}

/* A box shows whether the weave will be in the handout. */
static gboolean is_included(HdWeaveChecklist *self, const HdWeave *weave)
{
    return is_ticked(self, weave) &&
           (!self->for_players || is_picked(self, weave) || !hd_privacy_withholds(self->grimoire, weave));
}

static guint count_weaves(HdWeaveChecklist *self, gboolean (*counts)(HdWeaveChecklist *, const HdWeave *))
{
    guint count = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(self->grimoire); i++)
        count += counts(self, hd_grimoire_weave(self->grimoire, i));
    return count;
}

static const HdWeave *weave_of(HdWeaveChecklist *self, GtkListItem *item)
{
    return hd_grimoire_find_weave(self->grimoire, gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void show_tick(gpointer item, gpointer unused, gpointer data)
{
    HdWeaveChecklist *self = data;
    self->is_echo = TRUE;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(gtk_list_item_get_child(item)),
                                is_included(self, weave_of(self, item)));
    self->is_echo = FALSE;
}

static void show_ticks(HdWeaveChecklist *self)
{
    g_hash_table_foreach(self->bound, show_tick, self);
    g_autofree char *text =
        g_strdup_printf(_("%u of %u"), count_weaves(self, is_included), hd_grimoire_n_weaves(self->grimoire));
    gtk_label_set_text(self->count, text);
}

static void announce(HdWeaveChecklist *self)
{
    show_ticks(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_toggled(GtkCheckButton *check, GtkListItem *item)
{
    HdWeaveChecklist *self =
        HD_WEAVE_CHECKLIST(gtk_widget_get_ancestor(GTK_WIDGET(check), HD_TYPE_WEAVE_CHECKLIST));
    if (!self || self->is_echo)
        return;
    pick(self, weave_of(self, item), gtk_check_button_get_active(check));
    announce(self);
}

static void on_setup(HdWeaveChecklist *self, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), hd_plait_image_new(THUMBNAIL, HD_PICTURE_SMALL));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                              "max-width-chars", 1, "hexpand", TRUE, NULL));
    GtkWidget *mark =
        g_object_new(GTK_TYPE_LABEL, "label", _("GM"), "valign", GTK_ALIGN_CENTER, "tooltip-text",
                     _("Players get this weave only if you tick it yourself"), NULL);
    gtk_widget_add_css_class(mark, "gm-mark");
    gtk_box_append(GTK_BOX(box), mark);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", box, NULL);
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_toggled), item, 0);
    gtk_list_item_set_child(item, check);
}

static void show_weave(gpointer item, gpointer unused, gpointer self)
{
    const HdWeave *weave = weave_of(self, item);
    if (!weave)
        return;
    GtkWidget *check = gtk_list_item_get_child(item),
              *box = gtk_check_button_get_child(GTK_CHECK_BUTTON(check));
    g_autoptr(HdSetup) setup = hd_setup_new(HD_WEAVE_CHECKLIST(self)->grimoire, weave, NULL, NULL);
    hd_plait_image_take_look(HD_PLAIT_IMAGE(gtk_widget_get_first_child(box)), hd_look_new(setup));
    GtkWidget *mark = gtk_widget_get_last_child(box);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_prev_sibling(mark)), weave->name);
    gtk_widget_set_visible(mark, hd_privacy_withholds(setup->grimoire, weave));
    hd_widget_set_label(check, weave->name);
    show_tick(item, NULL, self);
}

static void on_bind(HdWeaveChecklist *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    show_weave(item, NULL, self);
}

static void on_unbind(HdWeaveChecklist *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

static void on_activate(HdWeaveChecklist *self, guint position)
{
    const HdWeave *weave =
        hd_grimoire_find_weave(self->grimoire, gtk_string_list_get_string(self->names, position));
    pick(self, weave, !is_included(self, weave));
    announce(self);
}

static void list_found(HdWeaveChecklist *self)
{
    if (!self->grimoire)
        return;
    g_auto(HdQuery) query = {0};
    hd_query_set_text(&query, gtk_editable_get_text(self->search));
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    guint had = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    gboolean same = TRUE;
    for (guint i = 0; i < hd_grimoire_n_weaves(self->grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(self->grimoire, i);
        if (!hd_query_matches(&query, self->grimoire, weave))
            continue;
        same = same && g_strcmp0(gtk_string_list_get_string(self->names, found->len), weave->name) == 0;
        g_ptr_array_add(found, weave->name);
    }
    if (same && found->len == had)
        return;
    g_ptr_array_add(found, NULL);
    gtk_string_list_splice(self->names, 0, had, (const char *const *)found->pdata);
}

static void tick_found(HdWeaveChecklist *self, gboolean ticked)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->names)); i++)
        tick(self, hd_grimoire_find_weave(self->grimoire, gtk_string_list_get_string(self->names, i)),
             ticked);
    announce(self);
}

static void on_all(HdWeaveChecklist *self)
{
    tick_found(self, TRUE);
}

static void on_none(HdWeaveChecklist *self)
{
    tick_found(self, FALSE);
}

void hd_weave_checklist_show(HdWeaveChecklist *self, const HdGrimoire *grimoire)
{
    gboolean had_all =
        !self->grimoire || count_weaves(self, is_ticked) == hd_grimoire_n_weaves(self->grimoire);
    g_autoptr(HdGrimoire) previous = self->grimoire;
    self->grimoire = hd_grimoire_ref(grimoire);
    /* A file that is read again has the same names under new ids. */
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i);
        if (had_all || (!hd_grimoire_weave_by_id(previous, weave->id) &&
                        is_ticked(self, hd_grimoire_find_weave(previous, weave->name))))
            tick(self, weave, TRUE);
    }
    list_found(self);
    g_hash_table_foreach(self->bound, show_weave, self);
    show_ticks(self);
}

void hd_weave_checklist_tick(HdWeaveChecklist *self, const char *const *names)
{
    g_hash_table_remove_all(self->ticked);
    g_hash_table_remove_all(self->picked);
    for (guint i = 0; names ? names[i] != NULL : i < hd_grimoire_n_weaves(self->grimoire); i++)
        tick(self,
             names ? hd_grimoire_find_weave(self->grimoire, names[i]) : hd_grimoire_weave(self->grimoire, i),
             TRUE);
    show_ticks(self);
}

void hd_weave_checklist_tick_order(HdWeaveChecklist *self, const HdOrder *order)
{
    hd_weave_checklist_tick(self, (const char *[]){NULL});
    self->for_players = hd_order_is_for_players(order);
    for (guint i = 0; i < order->weaves->len; i++)
        (hd_order_has_picked(order, order->weaves->pdata[i]) ? pick : tick)(self, order->weaves->pdata[i],
                                                                            TRUE);
}

void hd_weave_checklist_fill(HdWeaveChecklist *self, HdOrder *order)
{
    for (guint i = 0; i < hd_grimoire_n_weaves(self->grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(self->grimoire, i);
        if (is_ticked(self, weave))
            (is_picked(self, weave) ? hd_order_pick : hd_order_add)(order, weave);
    }
    self->for_players = hd_order_is_for_players(order);
    show_ticks(self);
}

static void hd_weave_checklist_finalize(GObject *object)
{
    HdWeaveChecklist *self = HD_WEAVE_CHECKLIST(object);
    g_clear_pointer(&self->grimoire, hd_grimoire_unref);
    g_hash_table_unref(self->ticked);
    g_hash_table_unref(self->picked);
    g_hash_table_unref(self->bound);
    G_OBJECT_CLASS(hd_weave_checklist_parent_class)->finalize(object);
}

static void hd_weave_checklist_class_init(HdWeaveChecklistClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_weave_checklist_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-checklist.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveChecklist, names);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveChecklist, search);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveChecklist, count);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_all);
    gtk_widget_class_bind_template_callback(widget_class, on_none);
    gtk_widget_class_bind_template_callback(widget_class, list_found);
}

static void hd_weave_checklist_init(HdWeaveChecklist *self)
{
    self->ticked = g_hash_table_new(NULL, NULL);
    self->picked = g_hash_table_new(NULL, NULL);
    self->bound = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
