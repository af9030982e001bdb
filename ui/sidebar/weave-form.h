/* What the drawer holds for a weave. */
#pragma once

#include "editor.h"

#define HD_TYPE_WEAVE_FORM (hd_weave_form_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveForm, hd_weave_form, HD, WEAVE_FORM, HdEditor)
