/* How a handout is to look. Each option has a name and named values, which the command line, a grimoire's
 * saved sets and the window's actions all use. */
#pragma once

#include <glib.h>

typedef enum {
    HD_AS_CARDS,
    HD_AS_SHEETS,
    HD_AS_BOOKLET,
    HD_AS_PLAY_SHEET,
    HD_AS_HTML,
    HD_AS_MARKDOWN,
    HD_AS_CARD_IMAGES,
} HdHandoutLayout;
typedef enum { HD_PAPER_A4, HD_PAPER_LETTER } HdPaper;
typedef enum { HD_CARD_POKER, HD_CARD_TAROT, HD_CARD_INDEX } HdCardSize;
typedef enum { HD_NUMBERS_AUTO, HD_NUMBERS_SHOW, HD_NUMBERS_HIDE } HdNumbers;
typedef enum { HD_ODDS_AUTO, HD_ODDS_TIRING, HD_ODDS_SKILL } HdOddsBy;
typedef enum { HD_BY_ADDED, HD_BY_NAME, HD_BY_COST } HdWeaveSort;
typedef enum {
    HD_CARD_PLAIT,
    HD_CARD_FIGURES,
    HD_CARD_DESCRIPTION,
    HD_CARD_DETAILS,
    HD_CARD_THREADS,
    HD_CARD_REQUIRED,
    HD_CARD_ROLL,
    HD_CARD_TABLES,
    HD_CARD_CASTER,
    HD_N_CARD_PARTS,
} HdCardPart;

typedef struct {
    int layout;  /* HdHandoutLayout */
    int paper;   /* HdPaper */
    int card;    /* HdCardSize */
    int numbers; /* HdNumbers */
    int odds;    /* HdOddsBy */
    gboolean bleed, backs, low_ink;
    gboolean player;                 /* otherwise the GM's edition */
    gboolean packets;                /* a player's edition for each player character */
    int sort;                        /* HdWeaveSort */
    int copies;                      /* of each card */
    gboolean backs_alike;            /* where there are backs */
    gboolean one_per_page;           /* each card is a page of its own size, with bleed */
    gboolean separate;               /* where there are packets, each is a file */
    gboolean parts[HD_N_CARD_PARTS]; /* by HdCardPart, whether a card shows it */
} HdHandoutOptions;

/* Poker cards for players, on the paper of the user's locale. */
HdHandoutOptions hd_handout_options_default(void);

gboolean hd_handout_has_pages(HdHandoutLayout layout);
gboolean hd_handout_has_cards(HdHandoutLayout layout);

/* The name of each option in turn, then NULL. */
const char *hd_handout_option_name(guint position);
/* A flag is "true" or "false". The error lists what is allowed. */
gboolean hd_handout_options_set(HdHandoutOptions *options, const char *name, const char *value,
                                GError **error);
const char *hd_handout_options_get(const HdHandoutOptions *options, const char *name);
/* Cards get just the parts in a list such as "plait,figures". */
gboolean hd_handout_options_set_parts(HdHandoutOptions *options, const char *list, GError **error);
