/* The running program: its style, its accelerators and the actions that belong to no one window. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_APPLICATION (hd_application_get_type())
G_DECLARE_FINAL_TYPE(HdApplication, hd_application, HD, APPLICATION, AdwApplication)

HdApplication *hd_application_new(void);
