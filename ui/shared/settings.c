#include "settings.h"

#include "config.h"

static GSettings *settings_new(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    gboolean uninstalled = program && g_str_has_prefix(program, HD_BUILD_DIR "/");
    /* Named outright, as the prefix need not be one that the desktop searches. */
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(uninstalled ? HD_BUILD_DIR "/data" : HD_SCHEMADIR,
                                                    g_settings_schema_source_get_default(), TRUE, NULL);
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
