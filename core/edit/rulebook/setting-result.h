/* What a formula or a phrase in one of the rulebook's forms comes to for the weave in hand. */
#pragma once

#include "part-forms.h"
#include "setup.h"

/* Translated: "4", "72.2% of casts", "Gale: 1 · Mist: 3". `text` is the setting's, in the setup's rulebook.
 * NULL where there is nothing to say, as of a function. */
char *hd_setting_result(const HdSetup *setup, const xmlNode *part, const HdSetting *setting,
                        const char *text);
