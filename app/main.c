#include "application.h"
#include "installation.h"
#include "locale-setup.h"

int main(int argc, char **argv)
{
    hd_installation_find(argv[0]);
    hd_locale_setup();
    g_set_application_name("Heddle");
    g_autoptr(HdApplication) application = hd_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
