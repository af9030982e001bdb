#include "installation.h"

#include <stdlib.h>

#include "config.h"

static gboolean is_installed;

void hd_installation_find(const char *program)
{
    g_autofree char *path = program ? g_find_program_in_path(program) : NULL;
    g_autofree char *real = path ? realpath(path, NULL) : NULL;
    is_installed = !real || !g_str_has_prefix(real, HD_BUILD_DIR G_DIR_SEPARATOR_S);
}

const char *hd_installation_translations(void)
{
    return is_installed ? HD_LOCALEDIR : HD_BUILD_DIR "/po";
}

const char *hd_installation_settings_schema(void)
{
    return is_installed ? HD_SCHEMADIR : HD_BUILD_DIR "/data";
}

const char *hd_installation_manual(void)
{
    return is_installed ? HD_MANUAL_DIR : HD_DOCS_DIR;
}
