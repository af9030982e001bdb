/* The booklet layout: a cover, contents, the weaves, the casters, a key to the plaits and the rules. */
#include <glib/gi18n-lib.h>

#include "compose.h"
#include "cover.h"

#define SIZE 10.5
#define GUTTER 26.0
#define PICTURE 144.0

enum { HINTS_ACROSS = 3 };

/* A line of the contents. */
typedef struct {
    const char *title;
    guint page;
    gboolean is_chapter;
} Listing;

typedef struct {
    HdPages *pages;
    const HdHandout *handout;
    guint cover;
    GArray *listings;
    GHashTable *weave_pages; /* by the weave's id */
    const char *chapter;
    GArray *page;
    HdBox rest; /* of the page */
} Book;

static guint this_page(const Book *book)
{
    return book->pages->pages->len - 1;
}

static void turn_page(Book *book)
{
    book->page = hd_pages_add(book->pages);
    book->rest = hd_pages_body(book->pages);
    hd_pages_dress(book->pages, book->page, book->handout->title, book->chapter,
                   this_page(book) - book->cover + 1);
}

static void use(Book *book, double height)
{
    book->rest.y += height;
    book->rest.height -= height;
}

static void list(Book *book, const char *title, gboolean is_chapter)
{
    Listing listing = {title, this_page(book), is_chapter};
    g_array_append_val(book->listings, listing);
    hd_pages_bookmark(book->pages, title, listing.page, !is_chapter);
}

static HdGalley *galley_new(const Book *book)
{
    return hd_galley_new(book->pages->inks, book->rest.width, SIZE);
}

/* `note` may be NULL. */
static void open_chapter(Book *book, const char *title, const char *note)
{
    book->chapter = title;
    turn_page(book);
    g_autoptr(HdGalley) head = hd_galley_new(book->pages->inks, book->rest.width, 13);
    hd_galley_add_text(head, (HdTextStyle){HD_FACE_CAPS, 27, head->inks.accent, HD_ALIGN_CENTRE}, NULL,
                       title);
    hd_galley_space(head, 0.2);
    hd_galley_add_flourish(head, 0.45);
    hd_galley_space(head, 0.5);
    if (note)
        hd_galley_add_text(head, (HdTextStyle){HD_FACE_ITALIC, 11, head->inks.soft, HD_ALIGN_CENTRE}, NULL,
                           note);
    use(book, hd_galley_place(head, book->page, book->rest.x, book->rest.y) + 20);
}

/* Starts a new page for something that would fit one but not the rest of this, unless that wastes too much.
 */
static void make_room(Book *book, double height, double least)
{
    double whole = hd_pages_body(book->pages).height;
    if (height > book->rest.height &&
        (book->rest.height < least || (height <= whole && book->rest.height < whole / 2)))
        turn_page(book);
}

static void flow(Book *book, HdGalley *galley)
{
    use(book, hd_galley_pour(galley, book->page, book->rest));
    while (!hd_galley_is_poured(galley)) {
        turn_page(book);
        use(book, hd_galley_pour(galley, book->page, book->rest));
    }
}

static void link_slab(HdGalley *galley, guint position, guint page)
{
    HdSlab *slab = hd_galley_slab(galley, position);
    hd_marks_add(slab->marks, HD_MARK_LINK, (HdBox){0, 0, galley->width, slab->height}, (HdColour){0}, 0)
        ->page = page;
}

static void add_weave(Book *book, const HdEntry *entry, gboolean is_first)
{
    const double parting = 30;
    g_autoptr(HdGalley) galley =
        hd_galley_new(hd_inks_for(book->pages->inks, entry->look), book->rest.width, SIZE);
    galley->indent = PICTURE + 18;
    hd_compose_name(galley, entry->look, 2, HD_ALIGN_START);
    hd_galley_space(galley, 0.4);
    g_autoptr(GPtrArray) stats = hd_entry_distinct_stats(entry);
    hd_compose_stats(galley, stats, 1.3);
    hd_galley_space(galley, 0.55);
    hd_compose_prose(galley, entry);
    hd_galley_space(galley, 0.9);
    hd_compose_workings_wide(galley, entry);
    hd_galley_space(galley, 0.3);
    hd_galley_add_text(galley, (HdTextStyle){HD_FACE_ITALIC, 8.5, galley->inks.soft}, NULL, entry->assumes);
    double height = hd_galley_height(galley, 0);
    if (height < PICTURE)
        hd_galley_add(galley, PICTURE - height);

    guint before = this_page(book);
    if (!is_first)
        make_room(book, MAX(height, PICTURE) + parting, PICTURE + 2 * parting);
    if (!is_first && before == this_page(book)) {
        HdBox box = {book->rest.x + book->rest.width / 4, book->rest.y + parting / 2 - 2,
                     book->rest.width / 2, 5.5};
        hd_marks_add_flourish(book->page, box, galley->inks.ornament);
        use(book, parting);
    }
    list(book, entry->look->name, FALSE);
    g_hash_table_insert(book->weave_pages, GUINT_TO_POINTER(entry->id), GUINT_TO_POINTER(this_page(book)));
    hd_marks_add_picture(book->page, (HdBox){book->rest.x, book->rest.y, PICTURE, PICTURE}, entry->look,
                         book->pages->detail);
    flow(book, galley);
}

static void add_caster(Book *book, const HdPassage *caster)
{
    g_autoptr(HdGalley) galley = galley_new(book);
    HdCell name[] = {
        {{HD_FACE_ROMAN, 19, galley->inks.accent}, NULL, caster->title, 0, 0.78 * galley->width},
        {{HD_FACE_ITALIC, SIZE, galley->inks.soft, HD_ALIGN_END},
         NULL,
         caster->headline,
         0.8 * galley->width,
         0.2 * galley->width},
    };
    hd_galley_add_row(galley, name, G_N_ELEMENTS(name));
    hd_galley_add_rule(galley, 0.5);
    hd_galley_keep(galley, 0, TRUE);
    hd_galley_space(galley, 0.5);
    hd_compose_lines(galley, caster);
    for (guint i = 0; i < galley->slabs->len; i++) {
        gpointer weave = GUINT_TO_POINTER(hd_galley_slab(galley, i)->anchor);
        if (weave)
            link_slab(galley, i, GPOINTER_TO_UINT(g_hash_table_lookup(book->weave_pages, weave)));
    }
    make_room(book, hd_galley_height(galley, 0), 160);
    list(book, caster->title, FALSE);
    flow(book, galley);
    use(book, 22);
}

/* Two columns of about equal length, over as many pages as it takes. */
static void flow_columns(Book *book, HdGalley *galley)
{
    for (;;) {
        HdBox frame = {book->rest.x, book->rest.y, galley->width, book->rest.height};
        guint start = galley->poured;
        double half = hd_galley_height(galley, start) / 2;
        for (int extra = 0;; extra += 6) {
            g_autoptr(GArray) trial = hd_marks_new();
            frame.height = MIN(half + extra, book->rest.height);
            galley->poured = start;
            double left = hd_galley_pour(galley, trial, frame);
            HdBox second = {frame.x + frame.width + GUTTER, frame.y, frame.width, frame.height};
            double right = hd_galley_pour(galley, trial, second);
            if (hd_galley_is_poured(galley) || frame.height >= book->rest.height) {
                hd_marks_add_group(book->page, trial, 0, 0, 0);
                use(book, MAX(left, right));
                break;
            }
        }
        if (hd_galley_is_poured(galley))
            return;
        turn_page(book);
    }
}

static HdGalley *column_new(const Book *book, double size)
{
    return hd_galley_new(book->pages->inks, (hd_pages_body(book->pages).width - GUTTER) / 2, size);
}

/* Text beside pictures that are `height` high, all kept together. Returns the marks to put them in. */
static GArray *add_captioned(HdGalley *column, double indent, double height, const char *title,
                             const char *text)
{
    g_autoptr(HdGalley) caption = hd_galley_new(column->inks, column->width - indent, column->size);
    hd_galley_add_text(caption, (HdTextStyle){HD_FACE_CAPS, 1.15 * column->size, column->inks.accent}, NULL,
                       title);
    if (text)
        hd_galley_add_text(caption, hd_galley_type(caption, HD_FACE_ROMAN, 1), NULL, text);
    double needs = hd_galley_height(caption, 0);
    hd_galley_space(column, 0.8);
    HdSlab *slab = hd_galley_add(column, MAX(height, needs));
    hd_galley_place(caption, slab->marks, indent, MAX(0, height - needs) / 2);
    return slab->marks;
}

static void add_subhead(Book *book, const char *title)
{
    g_autoptr(HdGalley) galley = hd_galley_new(book->pages->inks, book->rest.width, 12);
    hd_compose_heading(galley, title, NULL);
    make_room(book, 100, 100);
    flow(book, galley);
    use(book, 10);
}

/* One row of them, each a pair of pictures over its words. */
static void add_hints(HdGalley *galley, HdPlaitHint *const *hints, guint n)
{
    const double sample = 68, gutter = 14;
    double pitch = (galley->width + gutter) / HINTS_ACROSS, width = pitch - gutter;
    HdTextStyle title = {HD_FACE_CAPS, 11.5, galley->inks.accent, HD_ALIGN_CENTRE};
    HdTextStyle text = {HD_FACE_ROMAN, 10, galley->inks.text, HD_ALIGN_CENTRE};
    HdCell titles[HINTS_ACROSS], texts[HINTS_ACROSS];
    guint first = galley->slabs->len;
    hd_galley_space(galley, 1.1);
    GArray *marks = hd_galley_add(galley, sample + 2)->marks;
    for (guint i = 0; i < n; i++) {
        double x = (i + (HINTS_ACROSS - n) / 2.0) * pitch;
        for (guint j = 0; j < G_N_ELEMENTS(hints[i]->looks); j++) {
            const HdLook *look = hints[i]->looks[j];
            HdBox box = {x + width / 2 + (j - 1.0) * sample, 0, sample, sample};
            hd_marks_add_picture(marks, hd_box_inset(box, 2 + 0.4 * sample * MAX(0, 0.5 - look->size)), look,
                                 HD_PICTURE_PLAIN);
        }
        titles[i] = (HdCell){title, NULL, hints[i]->title, x, width};
        texts[i] = (HdCell){text, NULL, hints[i]->text, x, width};
    }
    hd_galley_add_row(galley, titles, n);
    hd_galley_add_row(galley, texts, n);
    hd_galley_keep(galley, first, FALSE);
}

static void add_key(Book *book)
{
    const double spool = book->handout->elements->lines->len > 8 ? 28 : 36;
    const HdPassage *elements = book->handout->elements;
    add_subhead(book, elements->title);
    g_autoptr(HdGalley) spools = column_new(book, SIZE);
    for (guint i = 0; i < elements->lines->len; i++) {
        const HdPassageLine *line = elements->lines->pdata[i];
        GArray *marks = add_captioned(spools, spool + 10, spool, line->label, line->text);
        hd_marks_add(marks, HD_MARK_SPOOL, (HdBox){0, 0, spool, spool}, (HdColour){0}, 0)->element =
            line->element;
    }
    flow_columns(book, spools);
    use(book, 14);

    add_subhead(book, _("Build and shape"));
    g_autoptr(HdGalley) hints = galley_new(book);
    for (guint i = 0; i < book->handout->hints->len; i += HINTS_ACROSS)
        add_hints(hints, (HdPlaitHint **)book->handout->hints->pdata + i,
                  MIN(HINTS_ACROSS, book->handout->hints->len - i));
    flow(book, hints);
}

/* In the largest type that keeps them to one page. */
static void add_rules(Book *book)
{
    static const double sizes[] = {12.5, 11.5, 10.5, 9.5, 8.5, 7.5};
    g_autoptr(HdGalley) column = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_clear_pointer(&column, hd_galley_free);
        column = column_new(book, sizes[i]);
        hd_compose_passages(column, book->handout->rules);
        if (hd_galley_height(column, 0) < 1.85 * book->rest.height)
            break;
    }
    flow_columns(book, column);
}

/* Where the last page has room: the system's spools, and whose it is. */
static void add_colophon(Book *book)
{
    const double spool = 24, pitch = 30;
    const GPtrArray *elements = book->handout->elements->lines;
    g_autoptr(HdGalley) galley = galley_new(book);
    HdSlab *slab = hd_galley_add(galley, spool);
    guint n = MIN(elements->len, (guint)(galley->width / pitch));
    for (guint i = 0; i < n; i++) {
        HdBox box = {(galley->width - spool) / 2 + (i - (n - 1) / 2.0) * pitch, 0, spool, spool};
        hd_marks_add(slab->marks, HD_MARK_SPOOL, box, (HdColour){0}, 0)->element =
            ((const HdPassageLine *)elements->pdata[i])->element;
    }
    hd_galley_space(galley, 0.8);
    hd_galley_add_text(galley, (HdTextStyle){HD_FACE_ITALIC, SIZE, galley->inks.soft, HD_ALIGN_CENTRE}, NULL,
                       hd_tr(book->handout->rulebook->credit));
    double spare = book->rest.height - hd_galley_height(galley, 0);
    if (spare > spool)
        hd_galley_place(galley, book->page, book->rest.x, book->rest.y + MIN(spare, 2 * spool));
}

static void compose_listing(HdGalley *column, const Listing *listing, guint number)
{
    const double for_number = 26;
    g_autofree char *folio = g_strdup_printf("%u", number);
    HdTextStyle type = listing->is_chapter
                           ? (HdTextStyle){HD_FACE_CAPS, 1.25 * column->size, column->inks.accent}
                           : hd_galley_type(column, HD_FACE_ROMAN, 1);
    double indent = listing->is_chapter ? 0 : column->size, measure = column->width - indent - for_number;
    HdCell cells[] = {{type, NULL, listing->title, indent, measure},
                      {type, NULL, folio, indent + measure, for_number}};
    cells[1].type.align = HD_ALIGN_END;
    hd_galley_space(column, listing->is_chapter ? 1.1 : 0.28);
    guint first = hd_galley_add_row(column, cells, G_N_ELEMENTS(cells));

    double width = hd_text_style_width(type, listing->title) + 5;
    gboolean reads_backwards =
        g_array_index(hd_galley_slab(column, first)->marks, HdMark, 0).box.x > indent + 1;
    if (width < measure)
        hd_marks_add(hd_galley_slab(column, first)->marks, HD_MARK_DOTS,
                     (HdBox){indent + measure + (reads_backwards ? -width : 6), 0.86 * type.size,
                             width - measure - (reads_backwards ? 0 : 6), 0},
                     column->inks.ornament, 0.9);
    for (guint i = first; i < column->slabs->len; i++)
        link_slab(column, i, listing->page);
}

static void add_contents(Book *book)
{
    open_chapter(book, _("Contents"), NULL);
    g_autoptr(HdGalley) column = column_new(book, 11);
    gboolean is_short = book->listings->len <= 30;
    if (is_short)
        column->width = 0.64 * book->rest.width;
    for (guint i = 0; i < book->listings->len; i++) {
        const Listing *listing = &g_array_index(book->listings, Listing, i);
        compose_listing(column, listing, listing->page - book->cover + 1);
    }
    if (is_short && hd_galley_height(column, 0) <= book->rest.height) {
        hd_galley_place(column, book->page, (book->pages->width - column->width) / 2, book->rest.y);
    } else if (is_short) {
        flow(book, column);
    } else {
        flow_columns(book, column);
    }
}

static void foresee(Book *book, const char *title, gboolean is_chapter)
{
    Listing listing = {title, book->cover, is_chapter};
    g_array_append_val(book->listings, listing);
}

/* The contents come before what they list, so their pages are first taken with every number wrong. */
static void reserve_contents(Book *book)
{
    const HdHandout *handout = book->handout;
    foresee(book, _("The Weaves"), TRUE);
    for (guint i = 0; i < handout->entries->len; i++)
        foresee(book, ((const HdEntry *)handout->entries->pdata[i])->look->name, FALSE);
    if (handout->casters->len > 0)
        foresee(book, _("The Casters"), TRUE);
    for (guint i = 0; i < handout->casters->len; i++)
        foresee(book, ((const HdPassage *)handout->casters->pdata[i])->title, FALSE);
    foresee(book, _("Reading a Plait"), TRUE);
    foresee(book, _("The Rules in Brief"), TRUE);
    hd_pages_bookmark(book->pages, _("Contents"), book->cover + 1, 0);
    add_contents(book);
    g_array_set_size(book->listings, 0);
}

static void fill_contents(Book *book)
{
    HdPages front = *book->pages;
    g_autoptr(GPtrArray) set = front.pages = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    while (set->len <= book->cover)
        hd_pages_add(&front);
    Book again = *book;
    again.pages = &front;
    add_contents(&again);
    for (guint i = book->cover + 1; i < set->len; i++) {
        g_array_unref(book->pages->pages->pdata[i]);
        book->pages->pages->pdata[i] = g_array_ref(set->pdata[i]);
    }
}

static void begin(Book *book, const char *title, const char *note)
{
    open_chapter(book, title, note);
    list(book, title, TRUE);
}

gboolean hd_lay_out_booklet(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error)
{
    g_autoptr(GArray) listings = g_array_new(FALSE, FALSE, sizeof(Listing));
    g_autoptr(GHashTable) weave_pages = g_hash_table_new(NULL, NULL);
    Book book = {pages, handout, pages->pages->len, listings, weave_pages};
    hd_cover_lay_out(pages, handout, hd_pages_add(pages));
    reserve_contents(&book);

    guint n_weaves = handout->entries->len, steps = n_weaves + handout->casters->len;
    begin(&book, _("The Weaves"), NULL);
    for (guint i = 0; i < steps; i++) {
        if (!hd_progress_step(progress, i, steps, error))
            return FALSE;
        if (i == n_weaves)
            begin(&book, _("The Casters"), _("Each is rested, and casts alone unless a row says otherwise."));
        if (i < n_weaves)
            add_weave(&book, handout->entries->pdata[i], i == 0);
        else
            add_caster(&book, handout->casters->pdata[i - n_weaves]);
    }
    begin(&book, _("Reading a Plait"),
          _("A weave’s picture is drawn from its threads, and can be read like a page."));
    add_key(&book);
    begin(&book, _("The Rules in Brief"), handout->about);
    add_rules(&book);
    add_colophon(&book);
    fill_contents(&book);
    return TRUE;
}
