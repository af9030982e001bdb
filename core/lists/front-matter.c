#include "front-matter.h"

#include <yaml.h>

/* The parser's time grows with the square of how deeply brackets nest. */
enum { MAX_DEPTH = 8 };

static GHashTable *read_properties(yaml_parser_t *parser)
{
    g_autoptr(GHashTable) properties =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    g_autofree char *name = NULL;
    yaml_event_t event;
    for (int depth = 0; depth < MAX_DEPTH && yaml_parser_parse(parser, &event);) {
        yaml_event_type_t type = event.type;
        gboolean closes = type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        depth += (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) - closes;
        gboolean ends_value =
            name && depth == 1 && (closes || type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT);
        if (type == YAML_SCALAR_EVENT && !name)
            name = g_strdup((const char *)event.data.scalar.value);
        else if (type == YAML_SCALAR_EVENT && event.data.scalar.length > 0)
            g_strv_builder_add(values, (const char *)event.data.scalar.value);
        if (ends_value)
            g_hash_table_insert(properties, g_steal_pointer(&name), g_strv_builder_end(values));
        yaml_event_delete(&event);
        if (type == YAML_STREAM_END_EVENT)
            return g_steal_pointer(&properties);
    }
    return NULL;
}

GHashTable *hd_front_matter_parse(const char *note, const char **body)
{
    const char *end = g_str_has_prefix(note, "---\n") ? strstr(note, "\n---\n") : NULL;
    if (!end)
        return NULL;
    *body = end + strlen("\n---\n");
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)note, (size_t)(end - note));
    GHashTable *properties = read_properties(&parser);
    yaml_parser_delete(&parser);
    return properties;
}

const char *const *hd_front_matter_list(GHashTable *properties, const char *name)
{
    static const char *const none[] = {NULL};
    const char *const *values = g_hash_table_lookup(properties, name);
    return values ? values : none;
}

const char *hd_front_matter_get(GHashTable *properties, const char *name)
{
    return hd_front_matter_list(properties, name)[0];
}
