/* What the commands' JSON has in common. */
#pragma once

#include <json-glib/json-glib.h>

#include "reading.h"

/* These add a member to `object`, and lend it. */
JsonArray *hd_json_add_array(JsonObject *object, const char *name);
JsonObject *hd_json_add_object(JsonObject *object, const char *name);
/* A whole number is written without a point. */
void hd_json_add_number(JsonObject *object, const char *name, double value);

/* An object with the weave's and the caster's names, and the blockers. */
JsonObject *hd_json_cast_new(const HdSetup *setup, const HdReading *reading);
char *hd_json_text(JsonObject *object, gboolean pretty);
