/* The web page's list of weaves, with the gauges that their figures follow. */
#pragma once

#include "html.h"

gboolean hd_web_put_weaves(const HdHtml *html, HdProgress progress, GError **error);
