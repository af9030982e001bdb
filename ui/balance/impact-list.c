#include "impact-list.h"

#include <glib/gi18n-lib.h>

#include "widgets.h"

enum { WEAVES_AT_ONCE = 30 };

struct _HdImpactList {
    GtkBox parent_instance;
    GtkLabel *headline, *scope;
    GtkBox *weaves;
    GtkWidget *more;
    HdImpact *impact;
    guint n_shown;
};

G_DEFINE_FINAL_TYPE(HdImpactList, hd_impact_list, GTK_TYPE_BOX)

static GtkWidget *add_text(GtkGrid *grid, const char *text, const char *css_class, int column, int row,
                           int width)
{
    GtkWidget *label = hd_text_label_new(css_class);
    hd_label_show(label, text);
    gtk_label_set_xalign(GTK_LABEL(label), column > 0 ? 1 : 0);
    gtk_label_set_wrap(GTK_LABEL(label), column == 0);
    gtk_widget_set_hexpand(label, column == 0);
    gtk_grid_attach(grid, label, column, row, width, 1);
    return label;
}

static void add_difference(GtkGrid *grid, const HdDifference *difference, int row)
{
    g_autofree char *values = g_strdup_printf("%s → %s", difference->before, difference->after);
    if (!difference->change) {
        g_autofree char *text = g_strdup_printf(_("%s: %s"), difference->label, values);
        hd_widget_set_tone(add_text(grid, text, "line", 0, row, 3), difference->tone);
        return;
    }
    add_text(grid, difference->label, "line", 0, row, 1);
    add_text(grid, values, "line", 1, row, 1);
    hd_widget_set_tone(add_text(grid, difference->change, "change", 2, row, 1), difference->tone);
}

static char *describe_casters(const HdWeaveImpact *weave)
{
    guint others = weave->n_casters - 1;
    if (!weave->caster || others == 0)
        return weave->caster ? g_strdup_printf(_("For %s"), weave->caster) : NULL;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "For %s; it changes for %u other caster too",
                                       "For %s; it changes for %u other casters too", others),
                           weave->caster, others);
}

static void add_more(HdImpactList *self)
{
    const GArray *weaves = self->impact->weaves;
    for (guint end = MIN(self->n_shown + WEAVES_AT_ONCE, weaves->len); self->n_shown < end; self->n_shown++) {
        const HdWeaveImpact *weave = &g_array_index(weaves, HdWeaveImpact, self->n_shown);
        GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);
        g_autofree char *casters = describe_casters(weave);
        gtk_widget_add_css_class(GTK_WIDGET(grid), "card");
        add_text(grid, weave->weave->name, "heading", 0, 0, 3);
        add_text(grid, casters, "meaning", 0, 1, 3);
        for (guint i = 0; i < weave->differences->len; i++)
            add_difference(grid, weave->differences->pdata[i], (int)i + 2);
        gtk_box_append(self->weaves, GTK_WIDGET(grid));
    }
    gtk_widget_set_visible(self->more, self->n_shown < weaves->len);
}

static char *describe_scope(const HdImpact *impact)
{
    guint n = impact->n_casters;
    if (impact->endurance && n >= hd_grimoire_n_casters(impact->grimoire))
        return g_strdup(_("Each weave is tried in its own scene, with every caster."));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                       "In so large a grimoire each weave is tried with %u caster.",
                                       "In so large a grimoire each weave is tried with %u casters.", n),
                           n);
}

void hd_impact_list_take(HdImpactList *self, HdImpact *impact)
{
    g_clear_pointer(&self->impact, hd_impact_free);
    self->impact = impact;
    guint n = impact->weaves->len;
    g_autofree char *headline =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u weave of %u changes", "%u weaves of %u change", n),
                        n, hd_grimoire_n_weaves(impact->grimoire));
    g_autofree char *scope = describe_scope(impact);
    gtk_label_set_text(self->headline, n ? headline : _("No weave changes"));
    gtk_label_set_text(self->scope, scope);
    hd_box_trim(self->weaves, gtk_widget_get_first_child(GTK_WIDGET(self->weaves)));
    self->n_shown = 0;
    add_more(self);
}

static void hd_impact_list_finalize(GObject *object)
{
    g_clear_pointer(&HD_IMPACT_LIST(object)->impact, hd_impact_free);
    G_OBJECT_CLASS(hd_impact_list_parent_class)->finalize(object);
}

static void hd_impact_list_class_init(HdImpactListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_impact_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/impact-list.ui");
    gtk_widget_class_bind_template_child(widget_class, HdImpactList, headline);
    gtk_widget_class_bind_template_child(widget_class, HdImpactList, scope);
    gtk_widget_class_bind_template_child(widget_class, HdImpactList, weaves);
    gtk_widget_class_bind_template_child(widget_class, HdImpactList, more);
    gtk_widget_class_bind_template_callback(widget_class, add_more);
}

static void hd_impact_list_init(HdImpactList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
