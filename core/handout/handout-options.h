/* How a handout is to look. Each option has a name and named values, which the command line, a grimoire's
 * saved sets and the window's actions all use. */
#pragma once

#include <glib.h>

typedef enum { HD_AS_CARDS, HD_AS_SHEETS, HD_AS_BOOKLET, HD_AS_HTML, HD_AS_MARKDOWN } HdHandoutLayout;
typedef enum { HD_PAPER_A4, HD_PAPER_LETTER } HdPaper;
typedef enum { HD_CARD_POKER, HD_CARD_TAROT, HD_CARD_INDEX } HdCardSize;
typedef enum { HD_NUMBERS_AUTO, HD_NUMBERS_SHOW, HD_NUMBERS_HIDE } HdNumbers;
typedef enum { HD_ODDS_AUTO, HD_ODDS_TIRING, HD_ODDS_SKILL } HdOddsBy;

typedef struct {
    int layout;  /* HdHandoutLayout */
    int paper;   /* HdPaper */
    int card;    /* HdCardSize */
    int numbers; /* HdNumbers */
    int odds;    /* HdOddsBy */
    gboolean bleed, backs, low_ink;
    gboolean player;  /* otherwise the GM's edition */
    gboolean packets; /* a player's edition for each player character */
} HdHandoutOptions;

/* Poker cards for players, on the paper of the user's locale. */
HdHandoutOptions hd_handout_options_default(void);

/* The name of each option in turn, then NULL. */
const char *hd_handout_option_name(guint position);
/* A flag is "true" or "false". The error lists what is allowed. */
gboolean hd_handout_options_set(HdHandoutOptions *options, const char *name, const char *value,
                                GError **error);
const char *hd_handout_options_get(const HdHandoutOptions *options, const char *name);
