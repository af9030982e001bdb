/* The content of the "Roll It" dialog: one cast, with dice rolled here or typed in, told step by step.
 * Nothing changes in the document until the cast is applied. */
#pragma once

#include "view.h"

#define HD_TYPE_ROLL_VIEW (hd_roll_view_get_type())
G_DECLARE_FINAL_TYPE(HdRollView, hd_roll_view, HD, ROLL_VIEW, HdView)
