#include "cli.h"

int hd_cli_export(int argc, char **argv)
{
    return HD_EXIT_USAGE;
}
