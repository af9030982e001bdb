#include "json.h"

JsonArray *hd_json_add_array(JsonObject *object, const char *name)
{
    JsonArray *array = json_array_new();
    json_object_set_array_member(object, name, array);
    return array;
}

JsonObject *hd_json_add_object(JsonObject *object, const char *name)
{
    JsonObject *member = json_object_new();
    json_object_set_object_member(object, name, member);
    return member;
}

void hd_json_add_number(JsonObject *object, const char *name, double value)
{
    if (value == floor(value) && fabs(value) < 1e15)
        json_object_set_int_member(object, name, (gint64)value);
    else
        json_object_set_double_member(object, name, value);
}

JsonObject *hd_json_cast_new(const HdSetup *setup, const HdReading *reading)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "weave", setup->weave->name);
    json_object_set_string_member(object, "caster", setup->caster->name);
    JsonArray *blockers = hd_json_add_array(object, "blockers");
    for (guint i = 0; i < reading->n_blockers; i++) {
        JsonObject *blocker = json_object_new();
        json_object_set_string_member(blocker, "id", reading->blockers[i].id);
        json_object_set_string_member(blocker, "message", reading->blockers[i].message);
        json_array_add_object_element(blockers, blocker);
    }
    return object;
}

char *hd_json_text(JsonObject *object, gboolean pretty)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(root, pretty);

    /* JSON-GLib 1.6 adds ".0" to any double that has no point, and 1e-08.0 is not JSON. Strings are skipped.
     */
    static GRegex *stray_point;
    if (!stray_point)
        stray_point = g_regex_new("\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|e[-+][0-9]+\\K\\.0",
                                  G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    return g_regex_replace_literal(stray_point, text, -1, 0, "", 0, NULL);
}
