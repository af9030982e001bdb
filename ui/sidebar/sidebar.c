#include "sidebar.h"

#include <glib/gi18n-lib.h>

#include "chips.h"
#include "figure-strip.h"
#include "gauges.h"
#include "picker.h"
#include "readout.h"
#include "roster.h"
#include "scene-choice.h"
#include "scene-edits.h"
#include "scene-form.h"
#include "upright.h"
#include "widgets.h"

enum { MOST_CHIPS = 8 };
enum { HEIGHT_FOR_CARDS = 690, HEIGHT_BESIDE_SHEET = 300, LEAST_SHEET = 120, MOST_SHEET = 420 };

struct _HdSidebar {
    HdView parent_instance;
    HdPicker *caster;
    HdGauges *gauges;
    GtkScrolledWindow *sheet;
    GtkWidget *strip, *sheet_page;
    HdReadout *readout;
    HdSceneChoice *scene_choice;
    HdSceneForm *scene_form;
    HdChips *chips;
    GtkToggleButton *unfold;
    GtkImage *arrow;
    GtkLabel *scene_name, *caster_name;
    gboolean is_short, has_strip_outside;
};

G_DEFINE_FINAL_TYPE(HdSidebar, hd_sidebar, HD_TYPE_VIEW)

static void on_caster_picked(HdSidebar *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    hd_document_cast_as(document, position ? hd_grimoire_caster(grimoire, position - 1) : NULL);
}

static void on_chip_removed(HdSidebar *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    /* The last chip stands for all those that there is no room for. */
    guint end = position == MOST_CHIPS - 1 ? G_MAXUINT : position + 1;
    hd_document_edit(document, hd_scenes_clear(hd_document_get_setup(document), position, end),
                     _("Change Scene"));
}

static void show_chips(HdSidebar *self, const HdSetup *setup)
{
    g_autoptr(GArray) chips = hd_circumstances_new(setup, (HdNaming){0});
    g_autofree char *rest = NULL;
    const char *texts[MOST_CHIPS + 1] = {NULL};
    for (guint i = 0; i < MIN(chips->len, MOST_CHIPS); i++)
        texts[i] = g_array_index(chips, HdCircumstance, i).text;
    if (chips->len > MOST_CHIPS) {
        guint n = chips->len - MOST_CHIPS + 1;
        rest = g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u other", "%u others", n), n);
        texts[MOST_CHIPS - 1] = rest;
    }
    hd_chips_show(self->chips, texts);
}

/* The strip stands in wherever the four cards cannot all be in view. */
static void show_strip(HdSidebar *self)
{
    gtk_widget_set_visible(self->strip, !self->has_strip_outside &&
                                            (self->is_short || gtk_toggle_button_get_active(self->unfold)));
}

static void on_unfold(HdSidebar *self)
{
    gboolean unfolded = gtk_toggle_button_get_active(self->unfold);
    gtk_image_set_from_icon_name(self->arrow, unfolded ? "pan-down-symbolic" : "pan-up-symbolic");
    show_strip(self);
}

/* The sheet's height depends on the window's alone, so that no edit moves a control under the pointer. */
void hd_sidebar_fit(HdSidebar *self, int height, gboolean has_strip_outside)
{
    int sheet = CLAMP(height - HEIGHT_BESIDE_SHEET, LEAST_SHEET, MOST_SHEET);
    gtk_scrolled_window_set_max_content_height(self->sheet, sheet);
    gtk_widget_set_size_request(self->sheet_page, -1, sheet);
    self->is_short = height < HEIGHT_FOR_CARDS;
    self->has_strip_outside = has_strip_outside;
    show_strip(self);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdSidebar *self = HD_SIDEBAR(view);
    const HdSetup *setup = hd_document_get_setup(document);
    gboolean has_casters = hd_grimoire_n_casters(setup->grimoire) > 0;
    const HdCaster *chosen = hd_document_get_viewpoint(document).caster;
    hd_picker_show_casters(self->caster, setup->grimoire,
                           has_casters ? _("Whoever usually casts it") : _("An ordinary caster"),
                           chosen ? chosen->name : NULL);
    hd_label_show(self->caster_name, has_casters && !chosen ? setup->caster->name : NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->caster), has_casters);
    hd_readout_show(self->readout, setup, hd_document_get_preview(document));
    hd_label_show(self->scene_name, hd_scene_is_usual(setup->grimoire, setup->scene)
                                        ? _("Scene")
                                        : hd_scene_title(setup->scene));
    hd_editor_show(self->gauges, setup);
    hd_editor_show(self->scene_choice, setup);
    hd_editor_show(self->scene_form, setup);
    show_chips(self, setup);
}

static void hd_sidebar_class_init(HdSidebarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    HD_VIEW_CLASS(klass)->shows_preview = TRUE;
    g_type_ensure(HD_TYPE_CHIPS);
    g_type_ensure(HD_TYPE_FIGURE_STRIP);
    g_type_ensure(HD_TYPE_GAUGES);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_READOUT);
    g_type_ensure(HD_TYPE_SCENE_CHOICE);
    g_type_ensure(HD_TYPE_SCENE_FORM);
    g_type_ensure(HD_TYPE_UPRIGHT);
    gtk_widget_class_set_css_name(widget_class, "readingbar");
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, caster);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, caster_name);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, gauges);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, strip);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, sheet);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, sheet_page);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, readout);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, scene_choice);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, scene_form);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, chips);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, unfold);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, arrow);
    gtk_widget_class_bind_template_child(widget_class, HdSidebar, scene_name);
    gtk_widget_class_bind_template_callback(widget_class, on_caster_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_chip_removed);
    gtk_widget_class_bind_template_callback(widget_class, on_unfold);
}

static void hd_sidebar_init(HdSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void edit_casters(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_roster_present(window, &hd_caster_roster);
}

static void edit_scenes(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_roster_present(window, &hd_scene_roster);
}

void hd_sidebar_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {{"edit-casters", edit_casters}, {"edit-scenes", edit_scenes}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
