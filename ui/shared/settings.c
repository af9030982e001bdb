#include "settings.h"

#include "config.h"
#include "installation.h"

enum { MOST_VIEWPOINTS = 200 };

static GSettings *settings_new(void)
{
    /* Named outright, as the prefix need not be one that the desktop searches. */
    g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(
        hd_installation_settings_schema(), g_settings_schema_source_get_default(), TRUE, NULL);
    g_autoptr(GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup(source, HD_APP_ID, TRUE) : NULL;
    return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(HD_APP_ID);
}

GSettings *hd_settings(void)
{
    static GSettings *settings;
    if (!settings)
        settings = settings_new();
    return settings;
}

char *hd_settings_dup_viewpoint(GFile *file)
{
    g_autoptr(GVariant) all = g_settings_get_value(hd_settings(), "viewpoints");
    g_autofree char *address = g_file_get_uri(file);
    char *caster = NULL;
    g_variant_lookup(all, address, "s", &caster);
    return caster;
}

void hd_settings_set_viewpoint(GFile *file, const char *caster)
{
    g_autofree char *last = hd_settings_dup_viewpoint(file);
    if (g_strcmp0(last, caster) == 0)
        return;
    g_autoptr(GVariant) all = g_settings_get_value(hd_settings(), "viewpoints");
    g_autofree char *address = g_file_get_uri(file);
    GVariantBuilder next;
    g_variant_builder_init(&next, G_VARIANT_TYPE("a{ss}"));
    if (caster)
        g_variant_builder_add(&next, "{ss}", address, caster);
    for (gsize i = 0; i < MIN(g_variant_n_children(all), MOST_VIEWPOINTS); i++) {
        const char *other = NULL, *theirs = NULL;
        g_variant_get_child(all, i, "{&s&s}", &other, &theirs);
        if (!g_str_equal(other, address))
            g_variant_builder_add(&next, "{ss}", other, theirs);
    }
    g_settings_set_value(hd_settings(), "viewpoints", g_variant_builder_end(&next));
}
