#include "application.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "about.h"
#include "chooser.h"
#include "config.h"
#include "flaps.h"
#include "job.h"
#include "new-grimoire.h"
#include "new-system-dialog.h"
#include "open-fonts.h"
#include "opening.h"
#include "popovers.h"
#include "resizes.h"
#include "settings.h"
#include "shortcuts.h"

#define UI_RESOURCES "/org/heddle/Heddle/ui/"

struct _HdApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(HdApplication, hd_application, ADW_TYPE_APPLICATION)

/* Actions */

static void activate_new(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_new_grimoire_present(gtk_application_get_active_window(self));
}

static void activate_new_system(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_new_system_dialog_present(gtk_application_get_active_window(self), hd_open_to_design);
}

static void on_file_chosen(GtkWidget *window, GFile *file, gpointer self)
{
    hd_open_file(self, file, GTK_WINDOW(window));
}

static void activate_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GtkFileFilter *filter = hd_file_filter_new(_("Grimoires and Rulebooks"), "heddle");
    gtk_file_filter_add_suffix(filter, "xml");
    hd_choose_open(GTK_WIDGET(gtk_application_get_active_window(self)), _("Open Grimoire"), filter,
                   on_file_chosen, self, NULL);
}

static void activate_open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    hd_open_file(self, file, gtk_application_get_active_window(self));
}

static void activate_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_shortcuts_present(gtk_application_get_active_window(self));
}

static void activate_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_about_present(gtk_application_get_active_window(self));
}

/* Each window with unsaved changes asks, and stays if that is the answer. */
static void activate_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autolist(GtkWindow) windows = g_list_copy(gtk_application_get_windows(self));
    for (GList *link = windows; link; link = link->next)
        g_object_ref(link->data);
    for (GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

/* Style */

static void apply_style(void)
{
    g_autofree char *style = g_settings_get_string(hd_settings(), "style");
    AdwColorScheme scheme = g_str_equal(style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                            : g_str_equal(style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                          : ADW_COLOR_SCHEME_DEFAULT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

/* As one sheet, since GTK asks each provider in turn about every widget. */
static void load_style_sheets(void)
{
    g_autoptr(GString) imports = g_string_new(NULL);
    g_auto(GStrv) names = g_resources_enumerate_children(UI_RESOURCES, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (guint i = 0; names[i]; i++)
        if (g_str_has_suffix(names[i], ".css"))
            g_string_append_printf(imports, "@import url('resource://" UI_RESOURCES "%s');", names[i]);

    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, imports->str, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Life */

/* Each window leaves its unsaved work as a draft when the application shuts down. */
static gboolean on_told_to_end(gpointer application)
{
    g_application_quit(application);
    return G_SOURCE_REMOVE;
}

/* Each frame in software takes and frees several megabytes, which glibc would hand back to the system and
 * fault in again. It would also keep up to eight heaps for each processor, where one is enough. */
static void tune_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_ARENA_MAX, (int)g_get_num_processors());
#endif
}

static gpointer read_icons(gpointer theme, HdProgress progress, GError **error)
{
    return gtk_icon_theme_lookup_icon(theme, "open-menu-symbolic", NULL, 16, 1, GTK_TEXT_DIR_LTR,
                                      GTK_ICON_LOOKUP_PRELOAD);
}

/* GTK indexes the icon theme, and loads the SVG library, for the first icon that it shows. A lookup is safe
 * on any thread, so one made now does both while the window is being built. It makes classes with the theme
 * locked, so no class_init may use the theme. */
static void prepare_icons(void)
{
    static const HdJobKind reading = {read_icons, NULL, g_object_unref, g_object_unref};
    hd_job_start(NULL, &reading, NULL,
                 g_object_ref(gtk_icon_theme_get_for_display(gdk_display_get_default())));
}

/* GTK would read a whole theme, which libadwaita then drops for its own unless GTK_THEME is set. No job has
 * begun yet that could read the environment meanwhile. */
static void start_gtk_without_theme(void)
{
    if (g_getenv("GTK_THEME"))
        return;
    g_setenv("GTK_THEME", "Empty", TRUE);
    gtk_init();
    gtk_settings_get_default();
    g_unsetenv("GTK_THEME");
}

static void hd_application_startup(GApplication *application)
{
    static const GActionEntry entries[] = {
        {"new", activate_new},     {"new-system", activate_new_system},
        {"open", activate_open},   {"open-recent", activate_open_recent, "s"},
        {"about", activate_about}, {"shortcuts", activate_shortcuts},
        {"quit", activate_quit},
    };
    hd_fonts_keep_open();
    start_gtk_without_theme();
    G_APPLICATION_CLASS(hd_application_parent_class)->startup(application);

    g_unix_signal_add(SIGTERM, on_told_to_end, application);
    g_unix_signal_add(SIGHUP, on_told_to_end, application);
    g_unix_signal_add(SIGINT, on_told_to_end, application);
    gtk_window_set_default_icon_name(HD_APP_ID);
    prepare_icons();
    hd_choosers_watch();
    hd_flaps_watch();
    hd_popovers_watch();
    hd_resizes_watch();
    load_style_sheets();
    g_signal_connect(hd_settings(), "changed::style", apply_style, NULL);
    apply_style();

    g_autoptr(GAction) style = g_settings_create_action(hd_settings(), "style");
    g_action_map_add_action(G_ACTION_MAP(application), style);
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries), application);
    hd_shortcuts_install(GTK_APPLICATION(application));
}

static void hd_application_activate(GApplication *application)
{
    GtkApplication *self = GTK_APPLICATION(application);
    hd_open_drafts(self);
    if (gtk_application_get_active_window(self))
        gtk_window_present(gtk_application_get_active_window(self));
    else
        hd_open_default(self);
}

static void hd_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
    GtkApplication *self = GTK_APPLICATION(application);
    hd_open_drafts(self);
    for (int i = 0; i < n_files; i++)
        hd_open_file(self, files[i], NULL);
}

static int hd_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("heddle %s\n", HD_VERSION);
    return 0;
}

static void hd_application_class_init(HdApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
    application_class->startup = hd_application_startup;
    application_class->activate = hd_application_activate;
    application_class->open = hd_application_open;
    application_class->handle_local_options = hd_application_handle_local_options;
}

static void hd_application_init(HdApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    tune_memory();
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(
        application, _("Design weaves for tabletop games and read their exact odds."));
}

HdApplication *hd_application_new(void)
{
    return g_object_new(HD_TYPE_APPLICATION, "application-id", HD_APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                        "register-session", TRUE, NULL);
}
