#include "dice-menu.h"

#include <glib/gi18n-lib.h>

#include "dice-recipes.h"
#include "dice-words.h"
#include "notation.h"
#include "widgets.h"

struct _HdDiceMenu {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GtkEditable *notation;
    GtkWidget *fault;
    GtkListBox *recipes;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(HdDiceMenu, hd_dice_menu, ADW_TYPE_BIN)

/* Takes `formula`. */
static void choose(HdDiceMenu *self, char *formula)
{
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, chosen_signal, 0, formula);
    g_free(formula);
}

static void on_recipe(HdDiceMenu *self, GtkListBoxRow *row)
{
    choose(self, hd_dice_recipe_fill(hd_dice_recipes[gtk_list_box_row_get_index(row)].roll, "3"));
}

static void on_notation(HdDiceMenu *self)
{
    g_autofree HdDice *dice = g_new0(HdDice, 1);
    g_autoptr(GError) error = NULL;
    if (hd_dice_parse(gtk_editable_get_text(self->notation), dice, NULL, &error))
        choose(self, hd_dice_formula(dice));
    hd_label_show(self->fault, error ? error->message : NULL);
}

static void hd_dice_menu_class_init(HdDiceMenuClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    chosen_signal = g_signal_new("chosen", HD_TYPE_DICE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/dice-menu.ui");
    gtk_widget_class_bind_template_child(widget_class, HdDiceMenu, button);
    gtk_widget_class_bind_template_child(widget_class, HdDiceMenu, notation);
    gtk_widget_class_bind_template_child(widget_class, HdDiceMenu, fault);
    gtk_widget_class_bind_template_child(widget_class, HdDiceMenu, recipes);
    gtk_widget_class_bind_template_callback(widget_class, on_recipe);
    gtk_widget_class_bind_template_callback(widget_class, on_notation);
}

static void hd_dice_menu_init(HdDiceMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(self->button)), _("Recipes"));
    for (const HdDiceRecipe *recipe = hd_dice_recipes; recipe->label; recipe++)
        gtk_list_box_append(self->recipes,
                            g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(recipe->label),
                                         "subtitle", _(recipe->help), "activatable", TRUE, NULL));
}
