/* What the commands of heddle-cli share. Each takes its own arguments, its name first, and returns the exit
 * status. */
#pragma once

#include "setup.h"

enum { HD_EXIT_OK = 0, HD_EXIT_FAILED = 1, HD_EXIT_USAGE = 2 };

/* A grimoire named on the command line, with --weave, --caster, --scene and --set. */
typedef struct {
    HdGrimoire *grimoire;
    GFile *file;
    const HdCaster *caster; /* NULL unless one was named */
    const HdScene *scene;   /* likewise */
    GPtrArray *weaves;      /* HdWeave: those named, else all */
    gboolean named_weaves;
    GStrv settings;
} HdCliInput;

/* Parses a command's NULL-terminated tables of options, and returns what is left: between `least` and `most`
 * files. */
GStrv hd_cli_parse(int argc, char **argv, const char *summary, const GOptionEntry *const *entries,
                   guint least, guint most, GError **error);
/* An option's whole number. Leaves `value` alone if `text` is NULL, as when the option was not given. */
gboolean hd_cli_number(const char *option, const char *text, gint64 min, gint64 max, gint64 *value,
                       GError **error);
/* All of a file, up to a grimoire's limit. Read it once only: it may be a pipe. */
GBytes *hd_cli_read(const char *path, GError **error);
/* The grimoire in `bytes`, which came from `path`. Prints its warnings, and what needs mending. */
HdGrimoire *hd_cli_grimoire(const char *path, GBytes *bytes, GError **error);
/* Whether any grimoire so far had a record that needs mending, which fails a command that did all else. */
gboolean hd_cli_met_unmended(void);

/* Parses FILE, the common options and the command's own `entries`, reads the file and prints its warnings. */
HdCliInput *hd_cli_input_new(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                             GError **error);
/* The same, but weaves may be named after FILE too. */
HdCliInput *hd_cli_input_with_weaves(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                                     GError **error);
void hd_cli_input_free(HdCliInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdCliInput, hd_cli_input_free)

/* By its name, as --weave takes it. */
const HdWeave *hd_cli_find_weave(const HdCliInput *input, const char *name, GError **error);
/* The setup for one weave, with every --set applied. */
HdSetup *hd_cli_setup(const HdCliInput *input, const HdWeave *weave, GError **error);
/* Takes from `weaves` those with no figures until something is mended, and names them. Fails if that is all.
 */
gboolean hd_cli_leave_out_unmended(const HdCliInput *input, GPtrArray *weaves, GError **error);
/* Applies every --set to a setup made some other way. */
gboolean hd_cli_apply_settings(const HdCliInput *input, HdSetup *setup, GError **error);
/* For a command that takes one weave: the one named, or the only one; otherwise a usage error. */
HdSetup *hd_cli_only_setup(const HdCliInput *input, GError **error);

/* Sets a usage error, and returns FALSE. */
gboolean hd_cli_misuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Prints the error and returns its exit status: usage for HD_ERROR_USAGE and option errors. */
int hd_cli_fail(const GError *error);

int hd_cli_odds(int argc, char **argv);
int hd_cli_check(int argc, char **argv);
int hd_cli_export(int argc, char **argv);
int hd_cli_import(int argc, char **argv);
int hd_cli_roll(int argc, char **argv);
int hd_cli_dice(int argc, char **argv);
int hd_cli_sweep(int argc, char **argv);
int hd_cli_sequence(int argc, char **argv);
int hd_cli_search(int argc, char **argv);
int hd_cli_systems(int argc, char **argv);
