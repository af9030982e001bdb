/* One caster's card in the party strip. */
#pragma once

#include "document.h"

#define HD_TYPE_PARTY_MEMBER (hd_party_member_get_type())
G_DECLARE_FINAL_TYPE(HdPartyMember, hd_party_member, HD, PARTY_MEMBER, GtkBox)

/* Keeps a copy of `setup`, which is one of hd_party_new()'s. */
void hd_party_member_show(HdPartyMember *self, const HdSetup *setup, gboolean is_casting);
