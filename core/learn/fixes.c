#include "fixes.h"

enum {
    BUDGET = 40000,   /* readings of a lone caster, for one pass */
    FINE_STEPS = 24,  /* alone, a move is tried at each of its first steps, and then in strides */
    COARSE_STEPS = 3, /* likewise in a pair */
    MOST_RUNGS = 7,   /* how many sizes of a move a pair tries */
};

const double hd_fix_aims[] = {0, 0.5, 0.75, 0.9, 0.95, 0.99};

typedef struct {
    guint n;
    HdMove moves[2];
    guint listed[2]; /* each move's place in the list */
    double size;
    double merit;
} Candidate;

/* The sizes of one move that are worth pairing: those that are not enough alone. */
typedef struct {
    guint n;
    guint steps[MOST_RUNGS];
} Ladder;

typedef struct {
    const HdSetup *setup;
    GCancellable *cancellable;
    GArray *moves; /* HdMove */
    GArray *found; /* Candidate */
    double aim;    /* the merit to reach */
    double best;   /* the highest met with */
    guint spent;
} Search;

/* How good a reading is: its chance or, while it is blocked, minus the count of things in the way. */
static double merit_of(const HdReading *reading)
{
    if (!reading->n_blockers)
        return reading->success;
    double merit = -(double)reading->n_blockers;
    for (guint i = 0; i < reading->n_required; i++)
        merit -= reading->required[i].have < reading->required[i].need;
    return merit;
}

/* Sums of chances fall a hair short of the round figure that they are. */
static gboolean reaches(double merit, double aim)
{
    return merit != 0 ? merit >= aim - 1e-12 : aim < 0;
}

static gboolean has_stopped(const Search *search)
{
    return search->spent >= BUDGET || g_cancellable_is_cancelled(search->cancellable);
}

static guint price_of(const HdSetup *setup, const HdReading *reading)
{
    /* A reading fails by running out of steps, which is as dear as one can be. */
    guint price = reading ? 1 : BUDGET / 200;
    for (guint i = 0; reading && !reading->n_blockers && i < setup->scene->allies->len; i++)
        price += 1 + g_array_index(setup->scene->allies, HdAlly, i).count / 2;
    return price;
}

static gboolean works(Search *search, Candidate *candidate)
{
    g_autoptr(HdSetup) setup = hd_moves_make(search->setup, candidate->moves, candidate->n);
    if (!setup)
        return FALSE;
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF | HD_READ_UNTRANSLATED, NULL);
    search->spent += price_of(setup, reading);
    if (!reading)
        return FALSE;
    candidate->merit = merit_of(reading);
    search->best = MAX(search->best, candidate->merit);
    return reaches(candidate->merit, search->aim);
}

/* Halves its way down to a size that works where one step fewer does not. */
static gboolean tighten(Search *search, Candidate *candidate, guint which)
{
    guint before = candidate->moves[which].steps;
    for (guint fails = 0; fails + 1 < candidate->moves[which].steps;) {
        Candidate smaller = *candidate;
        smaller.moves[which].steps = fails + (candidate->moves[which].steps - fails) / 2;
        if (works(search, &smaller))
            *candidate = smaller;
        else
            fails = smaller.moves[which].steps;
    }
    return candidate->moves[which].steps < before;
}

static void keep(Search *search, Candidate candidate)
{
    do
        tighten(search, &candidate, 0);
    while (candidate.n == 2 && tighten(search, &candidate, 1));

    for (guint i = 0; i < candidate.n; i++) {
        Candidate alone = {1, {candidate.moves[i]}};
        if (candidate.n == 2 && works(search, &alone))
            return;
        candidate.size += hd_move_size(&candidate.moves[i]);
    }
    g_array_append_val(search->found, candidate);
}

static Ladder ladder_up_to(guint top)
{
    Ladder ladder = {0};
    for (guint steps = 1; steps <= MIN(top, COARSE_STEPS); steps++)
        ladder.steps[ladder.n++] = steps;
    for (guint i = 1; top > COARSE_STEPS && i <= MOST_RUNGS - COARSE_STEPS; i++) {
        double share = (double)i / (MOST_RUNGS - COARSE_STEPS);
        guint steps = (guint)round(COARSE_STEPS * pow((double)top / COARSE_STEPS, share));
        if (steps > ladder.steps[ladder.n - 1])
            ladder.steps[ladder.n++] = steps;
    }
    return ladder;
}

static Ladder try_alone(Search *search, guint listed)
{
    Candidate candidate = {1, {g_array_index(search->moves, HdMove, listed)}, {listed}};
    HdMove *move = &candidate.moves[0];
    while (!has_stopped(search)) {
        if (works(search, &candidate)) {
            keep(search, candidate);
            return ladder_up_to(
                g_array_index(search->found, Candidate, search->found->len - 1).moves[0].steps - 1);
        }
        if (move->steps == move->reach)
            break;
        move->steps = MIN(move->reach, move->steps + (move->steps < FINE_STEPS ? 1 : move->steps / 2));
    }
    return ladder_up_to(move->reach);
}

/* Tries two moves at each pair of rungs whose heights add up to `height`. */
static gboolean try_pair(Search *search, const Ladder *ladders, guint a, guint b, guint height)
{
    const HdMove *moves = (const HdMove *)search->moves->data;
    for (guint rung = 0; rung <= height && rung < ladders[a].n; rung++) {
        if (height - rung >= ladders[b].n)
            continue;
        Candidate candidate = {2, {moves[a], moves[b]}, {a, b}};
        candidate.moves[0].steps = ladders[a].steps[rung];
        candidate.moves[1].steps = ladders[b].steps[height - rung];
        if (works(search, &candidate)) {
            keep(search, candidate);
            return TRUE;
        }
    }
    return FALSE;
}

/* Small pairs go before large ones, so that what the budget cuts off is what would have been offered last. */
static void search_once(Search *search)
{
    guint n = search->moves->len;
    g_autofree Ladder *ladders = g_new(Ladder, n);
    g_autofree gboolean *settled = g_new0(gboolean, (gsize)n * n);
    search->spent = 0;
    for (guint i = 0; i < n; i++)
        ladders[i] = try_alone(search, i);
    for (guint height = 0; height < 2 * MOST_RUNGS - 1; height++)
        for (guint a = 0; a < n; a++)
            for (guint b = a + 1; b < n && !has_stopped(search); b++)
                if (!settled[a * n + b])
                    settled[a * n + b] = try_pair(search, ladders, a, b, height);
}

static HdSide sides_of(const Candidate *candidate)
{
    return hd_move_side(&candidate->moves[0]) | hd_move_side(&candidate->moves[candidate->n - 1]);
}

/* Its size, and more for each way in which it repeats what is chosen already. */
static double dullness(const Candidate *candidate, const GArray *chosen)
{
    double score = candidate->size - 0.5 * candidate->merit;
    for (guint i = 0; i < chosen->len; i++) {
        const Candidate *other = &g_array_index(chosen, Candidate, i);
        score += sides_of(other) & sides_of(candidate) ? 0.5 : 0;
        for (guint a = 0; a < candidate->n; a++)
            for (guint b = 0; b < other->n; b++)
                score += candidate->listed[a] == other->listed[b] ? 1.5 : 0;
    }
    return score;
}

/* Moves the best of `found` that keeps within `sides` to `chosen`. */
static gboolean choose(GArray *found, GArray *chosen, guint sides)
{
    int best = -1;
    double least = INFINITY;
    for (guint i = 0; i < found->len; i++) {
        const Candidate *candidate = &g_array_index(found, Candidate, i);
        double score = sides_of(candidate) & ~sides ? INFINITY : dullness(candidate, chosen);
        if (score < least) {
            least = score;
            best = (int)i;
        }
    }
    if (best < 0)
        return FALSE;
    g_array_append_vals(chosen, &g_array_index(found, Candidate, best), 1);
    g_array_remove_index(found, (guint)best);
    return TRUE;
}

/* What can be done on the spot comes before any change to the character. */
static int in_offered_order(gconstpointer a, gconstpointer b)
{
    const Candidate *x = a, *y = b;
    int later = (int)(sides_of(x) & HD_SIDE_CASTER) - (int)(sides_of(y) & HD_SIDE_CASTER);
    return later ? later : (x->size > y->size) - (x->size < y->size);
}

static HdFix *fix_new(const HdSetup *setup, const Candidate *candidate)
{
    HdFix *fix = g_new0(HdFix, 1);
    fix->n_moves = candidate->n;
    fix->words = g_new0(char *, candidate->n + 1);
    for (guint i = 0; i < candidate->n; i++) {
        fix->moves[i] = candidate->moves[i];
        fix->words[i] = hd_move_text(&candidate->moves[i], setup);
    }
    fix->sides = sides_of(candidate);
    fix->setup = hd_moves_make(setup, candidate->moves, candidate->n);
    fix->reading = hd_reading_new(fix->setup, HD_READ_BRIEF, NULL);
    return fix;
}

static void fix_free(gpointer data)
{
    HdFix *fix = data;
    g_strfreev(fix->words);
    hd_reading_free(fix->reading);
    hd_setup_free(fix->setup);
    g_free(fix);
}

/* The best for the weave, for the scene and for the caster, and then the best of the rest. */
static void offer(HdFixes *fixes, GArray *found)
{
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint side = HD_SIDE_WEAVE; side <= HD_SIDE_CASTER; side <<= 1)
        choose(found, chosen, side);
    while (chosen->len < HD_MAX_FIXES && choose(found, chosen, G_MAXUINT))
        continue;
    g_array_sort(chosen, in_offered_order);
    for (guint i = 0; i < chosen->len; i++)
        g_ptr_array_add(fixes->fixes, fix_new(fixes->setup, &g_array_index(chosen, Candidate, i)));
}

HdFixes *hd_fixes_search(const HdSetup *setup, double chance, GCancellable *cancellable, GError **error)
{
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, error);
    if (!reading)
        return NULL;
    g_autoptr(HdFixes) fixes = g_new0(HdFixes, 1);
    fixes->setup = hd_setup_copy(setup);
    fixes->fixes = g_ptr_array_new_with_free_func(fix_free);
    double now = merit_of(reading);
    if (reaches(now, chance))
        return g_steal_pointer(&fixes);

    g_autoptr(GArray) moves = hd_moves_list(fixes->setup, reading->n_blockers > 0);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Candidate));
    Search search = {fixes->setup, cancellable, moves, found, .aim = chance, .best = now};
    search_once(&search);
    fixes->verdict = found->len ? HD_FIXES_REACH : HD_FIXES_NONE;
    if (!found->len && search.best > now + 1e-6) {
        /* The last tenth of what can be gained takes the largest changes, so it is not asked for. */
        search.aim = search.best > 0 ? search.best - 0.1 * (search.best - MAX(now, 0)) : search.best;
        search_once(&search);
        fixes->verdict = found->len ? HD_FIXES_NEARER : HD_FIXES_NONE;
    }
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    offer(fixes, found);
    return g_steal_pointer(&fixes);
}

void hd_fixes_free(HdFixes *fixes)
{
    g_ptr_array_unref(fixes->fixes);
    hd_setup_free(fixes->setup);
    g_free(fixes);
}

guint hd_fix_first_aim(const HdReading *reading)
{
    guint aim = 0;
    while (aim + 1 < G_N_ELEMENTS(hd_fix_aims) && reaches(merit_of(reading), hd_fix_aims[aim]))
        aim++;
    return aim;
}
