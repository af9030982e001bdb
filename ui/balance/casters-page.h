/* A table of weaves by casters: who can cast what, and how well. */
#pragma once

#include "view.h"

#define HD_TYPE_CASTERS_PAGE (hd_casters_page_get_type())
G_DECLARE_FINAL_TYPE(HdCastersPage, hd_casters_page, HD, CASTERS_PAGE, HdView)
