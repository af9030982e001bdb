#include "editor.h"

typedef struct {
    HdSetup *setup;
    HdRulebook *built; /* whose parts the widgets point to */
    gboolean stale, refreshing;
} HdEditorPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HdEditor, hd_editor, GTK_TYPE_BOX)

static void catch_up(HdEditor *self)
{
    HdEditorPrivate *priv = hd_editor_get_instance_private(self);
    HdEditorClass *klass = HD_EDITOR_GET_CLASS(self);
    HdRulebook *rulebook = hd_grimoire_rulebook(priv->setup->grimoire);
    priv->stale = FALSE;
    priv->refreshing = TRUE;
    if (rulebook != priv->built) {
        G_GNUC_UNUSED g_autoptr(HdRulebook) old = priv->built;
        priv->built = hd_rulebook_ref(rulebook);
        if (klass->build)
            klass->build(self, rulebook);
    }
    klass->refresh(self, priv->setup);
    priv->refreshing = FALSE;
}

static void hd_editor_map(GtkWidget *widget)
{
    HdEditorPrivate *priv = hd_editor_get_instance_private(HD_EDITOR(widget));
    if (priv->stale && !priv->refreshing)
        catch_up(HD_EDITOR(widget));
    if (gtk_widget_get_visible(widget))
        GTK_WIDGET_CLASS(hd_editor_parent_class)->map(widget);
}

static void hd_editor_finalize(GObject *object)
{
    HdEditorPrivate *priv = hd_editor_get_instance_private(HD_EDITOR(object));
    g_clear_pointer(&priv->setup, hd_setup_free);
    g_clear_pointer(&priv->built, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_editor_parent_class)->finalize(object);
}

static void hd_editor_class_init(HdEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_editor_finalize;
    GTK_WIDGET_CLASS(klass)->map = hd_editor_map;
}

static void hd_editor_init(HdEditor *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

void hd_editor_show(gpointer editor, const HdSetup *setup)
{
    HdEditorPrivate *priv = hd_editor_get_instance_private(editor);
    G_GNUC_UNUSED g_autoptr(HdSetup) old = priv->setup;
    priv->setup = hd_setup_copy(setup);
    priv->stale = TRUE;
    /* One that has hidden itself for want of anything to show would never be mapped again. */
    if (gtk_widget_get_mapped(editor) || !gtk_widget_get_visible(editor))
        catch_up(editor);
}

const HdSetup *hd_editor_get_setup(gpointer editor)
{
    return ((HdEditorPrivate *)hd_editor_get_instance_private(editor))->setup;
}

gboolean hd_editor_is_refreshing(gpointer editor)
{
    return ((HdEditorPrivate *)hd_editor_get_instance_private(editor))->refreshing;
}

void hd_editor_edit_field(gpointer editor, const HdFieldEdit *edit)
{
    hd_field_edit_commit(edit, hd_editor_get_setup(editor), hd_document_of(editor));
}
