#include "thread-popover.h"

#include <glib/gi18n-lib.h>

#include "captions.h"
#include "field-row.h"
#include "help-text.h"
#include "hidden-numbers.h"
#include "picker.h"
#include "widgets.h"

struct _HdThreadPopover {
    GtkPopover parent_instance;
    GtkLabel *title, *about;
    GtkWidget *remove, *thread_box, *sense_box, *trigger_list, *roles;
    GtkListBox *fields;
    HdPicker *sense;
    GtkEditable *when, *then;

    HdRulebook *rulebook;
    guint weave_id;
    int element;
    GPtrArray *meanings; /* HdMeaning, as the picker lists them */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(HdThreadPopover, hd_thread_popover, GTK_TYPE_POPOVER)

static guint change_signal;

static void ask(HdThreadPopover *self, HdChange change)
{
    change.element = (guint)self->element;
    if (!self->showing && self->element >= 0)
        g_signal_emit(self, change_signal, 0, &change);
}

static void on_field_edited(HdThreadPopover *self, const HdFieldEdit *edit)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    hd_field_edit_commit(edit, hd_document_get_setup(document), document);
}

static void on_remove(HdThreadPopover *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    ask(self, (HdChange){.kind = HD_CHANGE_REMOVE});
}

static void on_sense_picked(HdThreadPopover *self, guint position)
{
    const HdMeaning *meaning = self->meanings->pdata[position];
    ask(self, (HdChange){.kind = HD_CHANGE_SENSE, .text = meaning->sense});
}

/* A trigger that waits for nothing yet asks for what. */
static void ask_when(HdThreadPopover *self)
{
    if (self->element >= 0 && gtk_widget_get_visible(self->trigger_list) &&
        !*gtk_editable_get_text(self->when))
        gtk_widget_grab_focus(GTK_WIDGET(self->when));
}

static void on_role_toggled(HdThreadPopover *self)
{
    HdRole role = HD_ROLE_WOVEN;
    for (GtkWidget *button = gtk_widget_get_first_child(self->roles); button;
         button = gtk_widget_get_next_sibling(button), role++)
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            ask(self, (HdChange){.kind = HD_CHANGE_ROLE, .role = role});
    ask_when(self);
}

static void on_trigger_typed(HdThreadPopover *self, GtkEditable *entry)
{
    ask(self, (HdChange){.kind = entry == self->when ? HD_CHANGE_WHEN : HD_CHANGE_THEN,
                         .text = gtk_editable_get_text(entry)});
}

static void add_row(HdThreadPopover *self, HdFieldRef ref)
{
    GtkWidget *row = hd_field_row_new(self->rulebook, ref);
    g_signal_connect_object(row, "edited", G_CALLBACK(on_field_edited), self, G_CONNECT_SWAPPED);
    gtk_list_box_append(self->fields, row);
}

void hd_thread_popover_choose(HdThreadPopover *self, const HdSetup *setup, int element)
{
    HdRulebook *rulebook = hd_rulebook_ref(hd_grimoire_rulebook(setup->grimoire));
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    self->rulebook = rulebook;
    self->weave_id = setup->weave->id;
    self->element = element;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->fields, 0));)
        gtk_list_box_remove(self->fields, GTK_WIDGET(row));

    const HdFields *fields = &rulebook->fields[HD_OWNER_THREAD];
    for (guint i = 0; element >= 0 && i < fields->n; i++)
        add_row(self, (HdFieldRef){fields->at[i], (guint)element});
    if (element < 0)
        add_row(self, (HdFieldRef){rulebook->plait.area, 0});

    const HdOption *option = element >= 0 ? &rulebook->elements->options[element] : NULL;
    hd_label_show(self->title, option ? hd_tr(option->label) : NULL);
    hd_label_show_help(self->about, hd_tr(option ? option->meaning : rulebook->plait.area->help));
    hd_widget_set_label(self, hd_tr(option ? option->label : rulebook->plait.area->label));
    gtk_widget_set_visible(self->remove, option != NULL);
    gtk_widget_set_visible(self->thread_box, option != NULL);
    hd_thread_popover_show(self, setup);
}

static void show_senses(HdThreadPopover *self, const HdSetup *setup, const HdThread *thread)
{
    HdFieldRef strength = {self->rulebook->plait.strength, thread->element};
    g_clear_pointer(&self->meanings, g_ptr_array_unref);
    self->meanings = hd_field_meanings(strength.field, hd_setup_get(setup, strength).value, self->element);

    g_auto(GStrv) choices = g_new0(char *, self->meanings->len + 1);
    guint selected = 0;
    for (guint i = 0; i < self->meanings->len; i++) {
        const HdMeaning *meaning = self->meanings->pdata[i];
        char *words = hd_hidden_numbers_strip(setup->grimoire, hd_tr(meaning->text));
        choices[i] = words ? words : g_strdup(meaning->sense ? meaning->sense : "…");
        selected = thread->sense && g_strcmp0(meaning->sense, thread->sense) == 0 ? i : selected;
    }
    gtk_widget_set_visible(self->sense_box, self->meanings->len > 1);
    if (self->meanings->len > 1)
        hd_picker_show(self->sense, (const char *const *)choices, selected);
}

/* What is being typed is left alone: the weave holds it with its spaces trimmed. */
static void show_text(GtkEditable *entry, const char *text)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    g_autofree char *held = g_strstrip(g_strdup(text ? text : ""));
    if (!g_str_equal(typed, held))
        gtk_editable_set_text(entry, held);
}

static void show_thread(HdThreadPopover *self, const HdSetup *setup, const HdThread *thread)
{
    show_senses(self, setup, thread);
    HdRole role = HD_ROLE_WOVEN;
    for (GtkWidget *button = gtk_widget_get_first_child(self->roles); button;
         button = gtk_widget_get_next_sibling(button), role++)
        if (role == thread->role)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    gtk_widget_set_visible(self->trigger_list, thread->role == HD_ROLE_TRIGGER);
    show_text(self->when, thread->when);
    show_text(self->then, thread->then);
}

void hd_thread_popover_show(HdThreadPopover *self, const HdSetup *setup)
{
    int place = self->element >= 0 ? hd_weave_find_thread(setup->weave, (guint)self->element) : 0;
    if (hd_grimoire_rulebook(setup->grimoire) != self->rulebook || setup->weave->id != self->weave_id ||
        place < 0) {
        gtk_popover_popdown(GTK_POPOVER(self));
        return;
    }
    self->showing = TRUE;
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->fields, i)); i++)
        hd_field_row_show(HD_FIELD_ROW(row), setup);
    if (self->element >= 0)
        show_thread(self, setup, &g_array_index(setup->weave->threads, HdThread, place));
    self->showing = FALSE;
}

static void hd_thread_popover_finalize(GObject *object)
{
    HdThreadPopover *self = HD_THREAD_POPOVER(object);
    g_clear_pointer(&self->meanings, g_ptr_array_unref);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_thread_popover_parent_class)->finalize(object);
}

static void hd_thread_popover_class_init(HdThreadPopoverClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_thread_popover_finalize;
    change_signal = g_signal_new("change", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/thread-popover.ui");
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, title);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, about);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, remove);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, fields);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, thread_box);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, sense_box);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, sense);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, roles);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, trigger_list);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, when);
    gtk_widget_class_bind_template_child(widget_class, HdThreadPopover, then);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_sense_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_trigger_typed);

    /* An open popover keeps the keys from the window. */
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "win.redo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "win.redo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "win.save", NULL);
}

static void hd_thread_popover_init(HdThreadPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "show", G_CALLBACK(ask_when), NULL);
    GtkToggleButton *group = NULL;
    for (HdRole role = HD_ROLE_WOVEN; role <= HD_ROLE_TRIGGER; role++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(hd_role_label(role));
        gtk_widget_set_hexpand(button, TRUE);
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), group);
        group = GTK_TOGGLE_BUTTON(button);
        g_signal_connect_object(button, "clicked", G_CALLBACK(on_role_toggled), self,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        gtk_box_append(GTK_BOX(self->roles), button);
    }
}
