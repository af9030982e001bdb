#include "new-system-dialog.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "carrying.h"
#include "editing.h"
#include "new-system.h"
#include "own-rulebook.h"
#include "panels.h"
#include "picker.h"
#include "plait-image.h"
#include "shelf.h"

#define HD_TYPE_NEW_SYSTEM_DIALOG (hd_new_system_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdNewSystemDialog, hd_new_system_dialog, HD, NEW_SYSTEM_DIALOG, AdwWindow)

struct _HdNewSystemDialog {
    AdwWindow parent_instance;
    GtkEntry *name, *elements, *pool;
    HdPicker *dice, *cost;
    HdPlaitImage *plait;
    GtkWidget *verdict, *create;
    guint chosen_dice, chosen_cost;
    HdSystemMadeFunc made;
};

G_DEFINE_FINAL_TYPE(HdNewSystemDialog, hd_new_system_dialog, ADW_TYPE_WINDOW)

/* What is left blank is as its example shows. */
static const char *answer(GtkEntry *entry)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
    return *text ? text : gtk_entry_get_placeholder_text(entry);
}

static HdGrimoire *make(HdNewSystemDialog *self, GError **error)
{
    HdSystemAnswers answers = {answer(self->name), answer(self->elements),
                               &hd_dice_recipes[self->chosen_dice], &hd_cost_recipes[self->chosen_cost],
                               answer(self->pool)};
    g_autoptr(GFile) folder = hd_shelf_user_folder();
    g_autoptr(GFile) file = hd_own_rulebook_file(answers.name, folder);
    return hd_new_system(&answers, file, error);
}

static void try_answers(HdNewSystemDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = make(self, &error);
    g_autoptr(HdSetup) setup =
        grimoire ? hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL) : NULL;
    g_autoptr(HdReading) reading = setup ? hd_reading_new(setup, HD_READ_BRIEF, &error) : NULL;
    g_autofree char *cost = reading ? hd_cost_text(setup) : NULL,
                    *chance = reading ? hd_success_text(reading, 0) : NULL;
    g_autofree char *verdict =
        reading
            ? g_strdup_printf(
                  _("A first weave: %s, with a %s chance of success. You can change all of this afterwards."),
                  cost, chance)
            : hd_editing_fault(error);
    hd_plait_image_take_look(self->plait, setup ? hd_look_new(setup) : NULL);
    hd_label_show(self->verdict, verdict);
    hd_widget_set_class(self->verdict, "error", !reading);
    gtk_widget_set_sensitive(self->create, reading != NULL);
}

static void on_picked(HdNewSystemDialog *self, guint position, HdPicker *picker)
{
    *(picker == self->dice ? &self->chosen_dice : &self->chosen_cost) = position;
    try_answers(self);
}

static void on_create(HdNewSystemDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = make(self, &error);
    g_autoptr(GFile) folder = hd_shelf_user_folder();
    g_mkdir_with_parents(g_file_peek_path(folder), 0700);
    if (!grimoire || !hd_rulebook_save(hd_grimoire_rulebook(grimoire), NULL, &error)) {
        hd_alert(GTK_WINDOW(self), _("The Rulebook Cannot Be Saved"), error->message);
        return;
    }
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    HdSystemMadeFunc made = self->made;
    gtk_window_destroy(GTK_WINDOW(self));
    made(gtk_window_get_application(parent), grimoire, parent);
}

static void hd_new_system_dialog_class_init(HdNewSystemDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_PLAIT_IMAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/new-system-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, name);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, elements);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, pool);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, dice);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, cost);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, plait);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, HdNewSystemDialog, create);
    gtk_widget_class_bind_template_callback(widget_class, try_answers);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_create);
}

static void hd_new_system_dialog_init(HdNewSystemDialog *self)
{
    g_autoptr(GPtrArray) dice = g_ptr_array_new_null_terminated(16, g_free, TRUE);
    g_autoptr(GPtrArray) costs = g_ptr_array_new_null_terminated(8, NULL, TRUE);
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const HdDiceRecipe *recipe = hd_dice_recipes; recipe->label; recipe++)
        g_ptr_array_add(dice, g_strjoin("\n", _(recipe->label), _(recipe->help), NULL));
    for (const HdCostRecipe *recipe = hd_cost_recipes; recipe->label; recipe++)
        g_ptr_array_add(costs, (gpointer)_(recipe->label));
    hd_picker_show(self->dice, (const char *const *)dice->pdata, 0);
    hd_picker_show(self->cost, (const char *const *)costs->pdata, 0);
    try_answers(self);
}

void hd_new_system_dialog_present(GtkWindow *parent, HdSystemMadeFunc made)
{
    HdNewSystemDialog *self = g_object_new(HD_TYPE_NEW_SYSTEM_DIALOG, "transient-for", parent, NULL);
    self->made = made;
    hd_dialog_present(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
