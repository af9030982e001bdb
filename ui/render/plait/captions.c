#include "captions.h"

#include <glib/gi18n-lib.h>

enum { CORNERS = 4 };

const char *hd_role_label(HdRole role)
{
    static const char *const labels[] = {
        [HD_ROLE_WOVEN] = NC_("role", "Woven In"),
        [HD_ROLE_CORE] = NC_("role", "Core"),
        [HD_ROLE_SHEATH] = NC_("role", "Sheath"),
        [HD_ROLE_TRIGGER] = NC_("role", "Trigger"),
    };
    return g_dpgettext2(GETTEXT_PACKAGE, "role", labels[role]);
}

static void clear_caption(gpointer data)
{
    HdCaption *caption = data;
    g_free(caption->title);
    g_free(caption->detail);
}

static void add_line(GString *text, const char *line)
{
    if (line && *line)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static HdCaption thread_caption(const HdThreadLook *thread)
{
    const char *name = thread->name ? thread->name : "";
    GString *detail = g_string_new(thread->detail);
    add_line(detail, thread->trigger);
    return (HdCaption){
        .title = thread->role == HD_ROLE_WOVEN
                     ? g_strdup(name)
                     : g_strdup_printf("%s · %s", name, hd_role_label(thread->role)),
        .detail = g_string_free(detail, FALSE),
    };
}

static HdCaption area_caption(const HdLook *look)
{
    GString *detail = g_string_new(look->area_detail);
    for (guint i = 0; i < look->n_rings; i++)
        add_line(detail, look->rings[i].label);
    return (HdCaption){HD_CAPTION_AREA, g_strdup(look->area_name ? look->area_name : _("Likely sizes")),
                       g_string_free(detail, FALSE)};
}

GArray *hd_captions_new(const HdLook *look)
{
    GArray *captions = g_array_new(FALSE, FALSE, sizeof(HdCaption));
    g_array_set_clear_func(captions, clear_caption);
    for (guint i = 0; i < look->n_threads; i++) {
        HdCaption caption = thread_caption(&look->threads[i]);
        g_array_append_val(captions, caption);
    }
    if (look->knots && look->knots[0]) {
        const char *title = g_dngettext(GETTEXT_PACKAGE, "Knot", "Knots", g_strv_length(look->knots));
        HdCaption caption = {HD_CAPTION_KNOTS, g_strdup(title), g_strjoinv(", ", look->knots)};
        g_array_append_val(captions, caption);
    }
    if (look->area_name || look->n_rings > 0) {
        HdCaption caption = area_caption(look);
        g_array_append_val(captions, caption);
    }
    return captions;
}

typedef struct {
    HdCaption *first;
    guint n;
    int corner; /* clockwise from the top left */
} Stack;

/* Stacks captions away from the circle's middle line, starting `rise` from it, each as near as it may be. */
static gboolean place(Stack stack, HdBox room, HdDisc keep_out, double gap, double rise)
{
    gboolean right = stack.corner == 1 || stack.corner == 2, below = stack.corner >= 2, fits = TRUE;
    for (guint i = 0; i < stack.n; i++) {
        HdBox *box = &stack.first[stack.corner % 2 ? stack.n - 1 - i : i].box;
        double aside = MAX(sqrt(MAX(keep_out.radius * keep_out.radius - rise * rise, 0)), gap / 2);
        box->x = keep_out.centre.x + (right ? aside : -aside - box->width);
        box->y = keep_out.centre.y + (below ? rise : -rise - box->height);
        fits &= aside + box->width <= room.width / 2 + 1e-6 && rise + box->height <= room.height / 2 + 1e-6;
        rise += box->height + gap;
    }
    return fits;
}

/* On the diagonal if there is room, else as little farther up or down as will do. */
static gboolean place_stack(Stack stack, HdBox room, HdDisc keep_out, double gap)
{
    double height = -gap;
    for (guint i = 0; i < stack.n; i++)
        height += stack.first[i].box.height + gap;
    double highest = MAX(room.height / 2 - height, gap / 2);
    double best = CLAMP(keep_out.radius * 0.8 - height / 2, gap / 2, highest);
    for (guint try = 0; try <= 8; try++)
        if (place(stack, room, keep_out, gap, hd_lerp(best, highest, try / 8.0)))
            return TRUE;
    return FALSE;
}

gboolean hd_captions_place(GArray *captions, HdBox room, double radius, double gap)
{
    HdDisc keep_out = {hd_box_middle(room), radius + gap};
    guint placed = 0;
    gboolean fits = TRUE;
    for (int corner = 0; corner < CORNERS && placed < captions->len; corner++) {
        guint n = captions->len / CORNERS + ((guint)corner < captions->len % CORNERS);
        fits &=
            place_stack((Stack){&g_array_index(captions, HdCaption, placed), n, corner}, room, keep_out, gap);
        placed += n;
    }
    return fits;
}

gboolean hd_captions_arrange(GArray *captions, HdBox room, double gap, HdDisc *circle)
{
    double most = MAX(MIN(room.width, room.height) / 2, 1);
    circle->centre = hd_box_middle(room);
    for (guint percent = 100; percent >= 60; percent -= 2) {
        circle->radius = most * percent / 100;
        if (hd_captions_place(captions, room, circle->radius, gap))
            return TRUE;
    }
    return FALSE;
}
