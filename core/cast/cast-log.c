#include "cast-log.h"

#include <glib/gi18n-lib.h>

#include "dice-words.h"

typedef struct {
    HdGrimoire *before, *after;
    char *line;
} Entry;

struct HdCastLog {
    GArray *entries;
    guint length; /* those after this many have been undone */
};

static void entry_clear(gpointer data)
{
    Entry *entry = data;
    hd_grimoire_unref(entry->before);
    hd_grimoire_unref(entry->after);
    g_free(entry->line);
}

HdCastLog *hd_cast_log_new(void)
{
    HdCastLog *log = g_new0(HdCastLog, 1);
    log->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(log->entries, entry_clear);
    return log;
}

void hd_cast_log_free(HdCastLog *log)
{
    g_array_unref(log->entries);
    g_free(log);
}

void hd_cast_log_add(HdCastLog *log, const HdGrimoire *before, const HdGrimoire *after, const char *line)
{
    /* What changes nothing is no step, so there is no undoing it. */
    Entry entry = {hd_grimoire_ref(before),
                   hd_grimoire_ref(hd_grimoire_equal(before, after) ? before : after), g_strdup(line)};
    g_array_set_size(log->entries, log->length++);
    g_array_append_val(log->entries, entry);
}

void hd_cast_log_follow(HdCastLog *log, const HdGrimoire *present)
{
    for (guint i = 0; i < log->entries->len; i++) {
        const Entry *entry = &g_array_index(log->entries, Entry, i);
        if (entry->after == present)
            log->length = MAX(log->length, i + 1);
        else if (entry->before == present)
            log->length = MIN(log->length, i);
    }
}

guint hd_cast_log_length(const HdCastLog *log)
{
    return log->length;
}

char *hd_cast_log_text(const HdCastLog *log)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < log->length; i++)
        g_string_append_printf(text, "%s%u. %s", i ? "\n" : "", i + 1,
                               g_array_index(log->entries, Entry, i).line);
    return g_string_free(text, FALSE);
}

/* The caster's own, as allies' would run to a page. */
static void append_dice(GString *line, const HdRolled *rolled)
{
    for (guint i = 0; i < rolled->steps->len; i++) {
        const HdStep *step = rolled->steps->pdata[i];
        if (step->who || step->dice->len == 0)
            continue;
        g_string_append_printf(line, " · %s", step->label);
        for (guint j = 0; j < step->dice->len; j++) {
            g_autofree char *face = hd_die_words(&g_array_index(step->dice, HdDie, j));
            g_string_append_printf(line, "%s%s", j ? ", " : " (", face);
        }
        g_string_append_c(line, ')');
    }
}

char *hd_cast_log_line(const HdSetup *setup, const HdRolled *rolled, gboolean held)
{
    GString *line = g_string_new(NULL);
    /* Translators: a caster, a weave and an outcome */
    g_string_printf(line, _("%s casts %s: %s"), setup->caster->name, setup->weave->name,
                    hd_tr(rolled->outcome->label));
    append_dice(line, rolled);
    for (char **change = rolled->changes; *change; change++)
        g_string_append_printf(line, " · %s", *change);
    if (held)
        g_string_append_printf(line, " · %s", _("Held"));
    return g_string_free(line, FALSE);
}
