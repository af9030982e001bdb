/* Many files written into one folder, all or none. They are gathered out of sight and moved in together;
 * whatever else the folder holds is left alone. */
#pragma once

#include <gio/gio.h>

typedef struct HdParcel HdParcel;

/* The folder is made if it is not there, but its parent is not. */
HdParcel *hd_parcel_new(GFile *folder, GError **error);
/* Unless it was delivered, this leaves no trace. */
void hd_parcel_free(HdParcel *parcel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdParcel, hd_parcel_free)

/* A name made from anyone's text, that is safe on every file system and in Obsidian, and like no other that
 * this parcel has given for `subfolder`, whatever their case. `subfolder` may be NULL, here and below. */
char *hd_parcel_name(HdParcel *parcel, const char *subfolder, const char *text);
gboolean hd_parcel_add(HdParcel *parcel, const char *subfolder, const char *name, const char *suffix,
                       GBytes *bytes, GError **error);
gboolean hd_parcel_deliver(HdParcel *parcel, GError **error);
