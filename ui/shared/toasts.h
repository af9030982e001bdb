/* Toasts, of which only the latest is worth reading. libadwaita 1.2 crashes if one is dismissed while it is
 * still sliding in, so every toast comes and goes through here. */
#pragma once

#include <adwaita.h>

/* In place of any other. Takes its own reference. `lift` is how far above the overlay's foot it stands. */
void hd_toast_show(AdwToastOverlay *overlay, AdwToast *toast, int lift);
/* Its button does nothing from now on, and it goes as soon as it can. */
void hd_toast_withdraw(AdwToast *toast);
