/* The pieces of a web page. Whatever text they are given stays text. */
#pragma once

#include "handout.h"
#include "theme.h"

typedef struct {
    GString *out;
    const HdHandout *handout;
    GHashTable *anchors; /* each weave's number on the page, by its id */
} HdHtml;

/* Every string argument is escaped. Give only whole numbers, which no locale can change. */
G_GNUC_PRINTF(2, 3) void hd_html_put(const HdHtml *html, const char *format, ...);
/* As a data URL. */
void hd_html_put_image(const HdHtml *html, GBytes *webp);
/* A paragraph, unless both `label` and `text` are NULL. `class` may be NULL. */
void hd_html_put_text(const HdHtml *html, const char *class, const char *label, const char *text);
/* `prose` may be NULL. */
void hd_html_put_prose(const HdHtml *html, const HdProse *prose);
/* One bar, divided among HdBars. */
void hd_html_put_shares(const HdHtml *html, const GArray *bars);
void hd_html_put_lines(const HdHtml *html, const HdPassage *passage);
/* Its lines under its title, unless it is NULL or has nothing to say. */
void hd_html_put_passage(const HdHtml *html, const HdPassage *passage);
void hd_html_put_weave_link(const HdHtml *html, guint id, const char *text);
/* The small picture of an element, which the page's style holds. */
void hd_html_put_spool(const HdHtml *html, const HdOption *element);

unsigned hd_html_rgb(HdColour colour);
/* What the page's pictures are painted for. */
HdTheme hd_html_theme(const HdHtml *html);
