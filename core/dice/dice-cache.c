/* Each thread's memory of the odds that it has worked out. A refusal is remembered too. */
#include "dice-odds.h"

enum { CACHE_BITS = 10, WAYS = 4, MOST_CELLS = 2000000 };

typedef struct {
    HdDiceOdds odds;
    guint n_terms, n_faces, n_symbols, n_readouts;
    gboolean overfull;
    int target;
    HdDiceReadout readouts[HD_MAX_READOUTS];
    HdDiceTerm terms[]; /* then the faces */
} Entry;

typedef struct {
    gsize cells;
    guint64 serial;
    Entry *entries[(1 << CACHE_BITS) + WAYS];
} Cache;

static gsize cells_of(const Entry *entry)
{
    return (gsize)entry->odds.n * (entry->n_readouts + 1);
}

static void forget(Cache *cache, guint place)
{
    Entry *entry = g_steal_pointer(&cache->entries[place]);
    if (entry) {
        cache->cells -= cells_of(entry);
        hd_dice_odds_clear(&entry->odds);
    }
    g_free(entry);
}

static void forget_all(Cache *cache)
{
    for (guint i = 0; i < G_N_ELEMENTS(cache->entries); i++)
        forget(cache, i);
}

static void cache_free(gpointer cache)
{
    forget_all(cache);
    g_free(cache);
}

static inline gboolean matches(const Entry *entry, const HdDice *dice, const HdDiceReadout *readouts,
                               guint n_readouts)
{
    if (entry->n_terms != dice->n_terms || entry->n_readouts != n_readouts ||
        entry->n_faces != dice->n_faces || entry->overfull != dice->overfull || entry->target != dice->target)
        return FALSE;
    for (guint i = 0; i < dice->n_terms; i++)
        if (memcmp(&entry->terms[i], &dice->terms[i], sizeof(HdDiceTerm)) != 0)
            return FALSE;
    for (guint i = 0; i < n_readouts; i++)
        if (memcmp(&entry->readouts[i], &readouts[i], sizeof(HdDiceReadout)) != 0)
            return FALSE;
    return !dice->n_faces ||
           (entry->n_symbols == dice->n_symbols &&
            memcmp(entry->terms + dice->n_terms, dice->faces, dice->n_faces * sizeof(int)) == 0);
}

G_GNUC_NO_INLINE static void remember(Cache *cache, guint place, const HdDice *dice,
                                      const HdDiceReadout *readouts, guint n_readouts)
{
    forget(cache, place);
    if (cache->cells > MOST_CELLS)
        forget_all(cache);
    Entry *entry = g_malloc(sizeof *entry + dice->n_terms * sizeof(HdDiceTerm) + dice->n_faces * sizeof(int));
    *entry = (Entry){.n_terms = dice->n_terms,
                     .n_faces = dice->n_faces,
                     .n_symbols = dice->n_symbols,
                     .n_readouts = n_readouts,
                     .overfull = dice->overfull,
                     .target = dice->target};
    memcpy(entry->readouts, readouts, n_readouts * sizeof *readouts);
    memcpy(entry->terms, dice->terms, dice->n_terms * sizeof(HdDiceTerm));
    memcpy(entry->terms + dice->n_terms, dice->faces, dice->n_faces * sizeof(int));
    hd_dice_odds_init(&entry->odds, dice, readouts, n_readouts);
    entry->odds.serial = ++cache->serial;
    cache->cells += cells_of(entry);
    cache->entries[place] = entry;
}

const HdDiceOdds *hd_dice_odds(const HdDice *dice, const HdDiceReadout *readouts, guint n_readouts)
{
    static GPrivate owner = G_PRIVATE_INIT(cache_free);
    static _Thread_local Cache *cache;
    if (G_UNLIKELY(!cache)) {
        cache = g_new0(Cache, 1);
        g_private_set(&owner, cache);
    }
    guint code =
        (n_readouts + (guint)dice->target) * 7919U + readouts[0].kind * 257U + (guint)readouts[0].low * 17U;
    for (const HdDiceTerm *term = dice->terms; term < dice->terms + dice->n_terms; term++)
        code = code * 40503U + term->op * 31U + (guint)term->n * 1009U + (guint)term->low;
    for (guint i = 0; i < dice->n_faces; i++)
        code = code * 131U + (guint)dice->faces[i];
    guint place = code * 2654435761U >> (32 - CACHE_BITS);
    guint way = 0;
    for (; way < WAYS && cache->entries[place + way]; way++)
        if (matches(cache->entries[place + way], dice, readouts, n_readouts))
            return &cache->entries[place + way]->odds;
    place += way < WAYS ? way : (guint)(cache->serial % WAYS);
    remember(cache, place, dice, readouts, n_readouts);
    return &cache->entries[place]->odds;
}
