/* The bar of the first start. It shows the built-in systems and offers a first lesson, until it is dismissed
 * or the program ends. */
#pragma once

#include "view.h"

#define HD_TYPE_WELCOME (hd_welcome_get_type())
G_DECLARE_FINAL_TYPE(HdWelcome, hd_welcome, HD, WELCOME, HdView)
