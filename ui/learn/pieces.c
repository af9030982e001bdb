#include "pieces.h"

#include <glib/gi18n-lib.h>

GtkWidget *hd_paragraph_new(const char *text, const char *css_class)
{
    GtkWidget *label = hd_text_label_new(css_class);
    gtk_label_set_text(GTK_LABEL(label), text ? text : "");
    return label;
}

GtkWidget *hd_badge_new(const char *text, const char *css_class)
{
    GtkWidget *badge = g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(badge, "learn-badge");
    if (css_class)
        gtk_widget_add_css_class(badge, css_class);
    return badge;
}

GtkWidget *hd_titled_text_new(const char *heading, const char *text, const char *badge)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *title = hd_paragraph_new(heading, "heading");
    gtk_widget_add_css_class(card, "card");
    gtk_widget_add_css_class(card, "learn-card");
    gtk_widget_set_hexpand(title, TRUE);
    gtk_box_append(GTK_BOX(top), title);
    if (badge)
        gtk_box_append(GTK_BOX(top), hd_badge_new(badge, "ruling"));
    gtk_box_append(GTK_BOX(card), top);
    gtk_box_append(GTK_BOX(card), hd_paragraph_new(text, "body"));
    return card;
}

AdwActionRow *hd_plain_row_new(const char *title, const char *subtitle)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(row, subtitle ? subtitle : "");
    return row;
}

void hd_container_empty(gpointer container)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(container));) {
        if (GTK_IS_LIST_BOX(container))
            gtk_list_box_remove(container, child);
        else if (GTK_IS_FLOW_BOX(container))
            gtk_flow_box_remove(container, child);
        else if (GTK_IS_GRID(container))
            gtk_grid_remove(container, child);
        else
            gtk_box_remove(container, child);
    }
}

void hd_close_window_of(gpointer widget)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget)));
}

char *hd_cast_title(const HdSetup *setup)
{
    return g_strdup_printf(_("%s, cast by %s"), setup->weave->name, setup->caster->name);
}

char *hd_blockers_text(const HdReading *reading, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < reading->n_blockers; i++)
        g_string_append_printf(text, "%s%s", i ? separator : "", reading->blockers[i].message);
    return g_string_free(text, FALSE);
}

HdLook *hd_idea_look_new(const HdSetup *setup)
{
    HdLook *look = hd_look_new(setup);
    look->strained = FALSE;
    look->n_rings = 0;
    look->size = 1;
    for (guint i = 0; i < look->n_threads; i++)
        look->threads[i].frayed = FALSE;
    return look;
}

GtkWidget *hd_emblem_new(const HdSetup *setup, int size, HdPictureFlags flags)
{
    HdLook *look = hd_idea_look_new(setup);
    for (guint i = 0; i < look->n_threads; i++)
        look->threads[i].thickness = MAX(look->threads[i].thickness, 0.5);
    GtkWidget *image = hd_plait_image_new(size, flags);
    hd_plait_image_take_look(HD_PLAIT_IMAGE(image), look);
    return image;
}

gboolean hd_follow_rulebook(HdRulebook **held, HdDocument *document)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(hd_document_get_grimoire(document));
    if (*held == rulebook)
        return FALSE;
    g_clear_pointer(held, hd_rulebook_unref);
    *held = hd_rulebook_ref(rulebook);
    return TRUE;
}
