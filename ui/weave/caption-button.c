#include "caption-button.h"

#include <glib/gi18n-lib.h>

#include "swatch.h"
#include "upright.h"
#include "widgets.h"

struct _HdCaptionButton {
    GtkButton parent_instance;
    HdSwatch *swatch;
    GtkLabel *title, *detail;
    gboolean brief;
};

G_DEFINE_FINAL_TYPE(HdCaptionButton, hd_caption_button, GTK_TYPE_BUTTON)

static void hd_caption_button_class_init(HdCaptionButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(HD_TYPE_SWATCH);
    g_type_ensure(HD_TYPE_UPRIGHT);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/caption-button.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCaptionButton, swatch);
    gtk_widget_class_bind_template_child(widget_class, HdCaptionButton, title);
    gtk_widget_class_bind_template_child(widget_class, HdCaptionButton, detail);
}

static void hd_caption_button_init(HdCaptionButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_widget_set_upright(self->detail);
}

/* The caption's words, and all that the picture says without any. */
static char *describe(const HdCaption *caption, const HdThreadLook *thread, const HdSetup *setup)
{
    GString *text = g_string_new(caption->title);
    if (*caption->detail)
        g_string_append_printf(text, ", %s", caption->detail);
    g_string_replace(text, "\n", ", ", 0);

    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_THREAD];
    for (guint i = 0; thread && !hd_grimoire_hides_numbers(setup->grimoire) && i < fields->n; i++) {
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){fields->at[i], thread->element});
        g_autofree char *value = hd_field_show(fields->at[i], state.value);
        if (state.shown)
            g_string_append_printf(text, ", %s %s", hd_tr(fields->at[i]->label), value);
    }
    if (thread && thread->frayed)
        g_string_append_printf(text, ". %s", _("Frayed: more than the caster can manage."));
    return g_string_free(text, FALSE);
}

void hd_caption_button_show(HdCaptionButton *self, const HdCaption *caption, const HdThreadLook *thread,
                            const HdSetup *setup)
{
    gtk_label_set_text(self->title, caption->title);
    gtk_label_set_text(self->detail, caption->detail);
    hd_caption_button_set_brief(self, self->brief);
    gtk_widget_set_visible(GTK_WIDGET(self->swatch), thread != NULL);
    if (thread)
        hd_swatch_show_spool(self->swatch, thread->colour, thread->texture);
    hd_widget_set_class(self, "thread", thread != NULL);
    hd_widget_set_class(self, "frayed", thread && thread->frayed);

    g_autofree char *description = describe(caption, thread, setup);
    hd_widget_set_label(self, description);
    hd_widget_set_tooltip(self,
                          thread && thread->frayed ? _("Frayed: more than the caster can manage.") : NULL);
}

void hd_caption_button_set_brief(HdCaptionButton *self, gboolean brief)
{
    self->brief = brief;
    gtk_widget_set_visible(GTK_WIDGET(self->detail), !brief && *gtk_label_get_text(self->detail));
}
