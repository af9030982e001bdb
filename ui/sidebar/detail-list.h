/* The weave's labelled details, and a line in which to add one. */
#pragma once

#include "editor.h"

#define HD_TYPE_DETAIL_LIST (hd_detail_list_get_type())
G_DECLARE_FINAL_TYPE(HdDetailList, hd_detail_list, HD, DETAIL_LIST, HdEditor)
