#include "image-file.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <webp/encode.h>

#define WEBP_QUALITY 75

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t paint_on(cairo_surface_t *surface, HdPainting painting)
{
    cairo_t *cr = cairo_create(surface);
    if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
        painting.paint(cr, painting.data);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return status;
}

static GBytes *fail(cairo_status_t status, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be made: %s"),
                cairo_status_to_string(status));
    return NULL;
}

GBytes *hd_image_file_png(HdPainting painting, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, painting.width, painting.height);
    cairo_status_t status = paint_on(surface, painting);
    status = status ? status : cairo_surface_write_to_png_stream(surface, append, bytes);
    cairo_surface_destroy(surface);
    return status ? fail(status, error) : g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *hd_image_file_webp(HdPainting painting, GError **error)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, painting.width, painting.height);
    cairo_status_t status = paint_on(surface, painting);
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    WebPConfig config;
    WebPPicture picture;
    if (!status && WebPConfigInit(&config) && WebPPictureInit(&picture)) {
        config.quality = WEBP_QUALITY;
        config.use_sharp_yuv = TRUE;
        /* An opaque pixel is the same word to Cairo and to WebP. */
        picture.use_argb = TRUE;
        picture.width = painting.width;
        picture.height = painting.height;
        picture.argb = (uint32_t *)cairo_image_surface_get_data(surface);
        picture.argb_stride = cairo_image_surface_get_stride(surface) / (int)sizeof(uint32_t);
        picture.writer = WebPMemoryWrite;
        picture.custom_ptr = &writer;
        status = WebPEncode(&config, &picture) ? status : CAIRO_STATUS_NO_MEMORY;
        WebPPictureFree(&picture);
    }
    GBytes *bytes = status || writer.size == 0 ? fail(status ? status : CAIRO_STATUS_WRITE_ERROR, error)
                                               : g_bytes_new(writer.mem, writer.size);
    WebPMemoryWriterClear(&writer);
    cairo_surface_destroy(surface);
    return bytes;
}

/* Cairo names things after a count of all the surfaces that the process has made, so they are named again. */
static gboolean renumber(const GMatchInfo *match, GString *result, gpointer names)
{
    g_autofree char *start = g_match_info_fetch(match, 1);
    char *name = g_match_info_fetch(match, 2);
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(names, name, g_str_equal, &place)) {
        g_free(name);
    } else {
        place = ((GPtrArray *)names)->len;
        g_ptr_array_add(names, name);
    }
    g_string_append_printf(result, "%spart%u", start, place);
    return FALSE;
}

GBytes *hd_image_file_svg(HdPainting painting, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, bytes, painting.width, painting.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_status_t status = paint_on(surface, painting);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status)
        return fail(status, error);

    g_autoptr(GRegex) counted =
        g_regex_new("(id=\"|#)((?:surface|image|source)-?\\d+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    char *svg =
        g_regex_replace_eval(counted, (const char *)bytes->data, bytes->len, 0, 0, renumber, names, NULL);
    return g_bytes_new_take(svg, strlen(svg));
}
