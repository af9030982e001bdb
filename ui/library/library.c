#include "library.h"

struct _HdLibrary {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdLibrary, hd_library, HD_TYPE_VIEW)

static void hd_library_class_init(HdLibraryClass *class)
{
}

static void hd_library_init(HdLibrary *self)
{
}

void hd_library_add_actions(GtkApplicationWindow *window)
{
}
