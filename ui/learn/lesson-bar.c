#include "lesson-bar.h"

struct _HdLessonBar {
    HdView parent_instance;
};

G_DEFINE_FINAL_TYPE(HdLessonBar, hd_lesson_bar, HD_TYPE_VIEW)

static void hd_lesson_bar_class_init(HdLessonBarClass *klass)
{
}

static void hd_lesson_bar_init(HdLessonBar *self)
{
}
