/* Takes the user's locale and finds Heddle's translations, installed or in the build folder. */
#pragma once

void hd_locale_setup(void);
