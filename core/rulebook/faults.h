/* The errors of one rulebook, gathered as it loads. A part that is at fault is *lost*, and what others then
 * say of it is an echo, which is left out. */
#pragma once

#include "errors.h"
#include "xml.h"

typedef struct {
    GPtrArray *errors; /* GError */
    GHashTable *lost;  /* ids */
    gboolean stopped;  /* by a limit, or by too many errors */
} HdFaults;

HdFaults hd_faults_begin(void);
void hd_faults_clear(HdFaults *faults);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdFaults, hd_faults_clear)

/* Takes `error`, and drops it if it is an echo or has been said. */
void hd_faults_add(HdFaults *faults, GError *error);
/* `id` may be NULL. */
void hd_faults_lose(HdFaults *faults, const char *id);
/* Gives those in the file `name` their columns, where they quote a word of their line in `source`. */
void hd_faults_locate(HdFaults *faults, const char *name, GBytes *source);
/* What a message is about, which is the first thing that it quotes; or NULL. `place` may be NULL. */
char *hd_fault_subject(const HdErrorPlace *place);
/* As strstr(), but not as part of a longer name. */
const char *hd_find_word(const char *text, const char *word);
/* By line, those in the file `name` first. */
void hd_faults_sort(HdFaults *faults, const char *name);
