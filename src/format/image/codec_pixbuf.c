/* JPEG, BMP, GIF and the Netpbm forms, through gdk-pixbuf. It brings a dozen libraries with it, so
 * it is loaded only when such a picture is read. */
#include "format/image/codec.h"

static bool fail_without_pixbuf(struct error *error)
{
    return error_set(error, "JPEG, BMP, GIF and PGM pictures need gdk-pixbuf; install it (on "
                            "Debian, libgdk-pixbuf-2.0-dev) and build mazewave again, or save the "
                            "picture as PNG");
}

#ifdef PIXBUF_LIBRARY
#include <dlfcn.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#define FUNCTIONS(ROW)                                                                             \
    ROW(g_clear_error)                                                                             \
    ROW(g_object_unref)                                                                            \
    ROW(g_signal_connect_data)                                                                     \
    ROW(gdk_pixbuf_apply_embedded_orientation)                                                     \
    ROW(gdk_pixbuf_get_height)                                                                     \
    ROW(gdk_pixbuf_get_n_channels)                                                                 \
    ROW(gdk_pixbuf_get_rowstride)                                                                  \
    ROW(gdk_pixbuf_get_width)                                                                      \
    ROW(gdk_pixbuf_loader_close)                                                                   \
    ROW(gdk_pixbuf_loader_get_pixbuf)                                                              \
    ROW(gdk_pixbuf_loader_new_with_type)                                                           \
    ROW(gdk_pixbuf_loader_set_size)                                                                \
    ROW(gdk_pixbuf_loader_write)                                                                   \
    ROW(gdk_pixbuf_read_pixels)

struct pixbuf_decoder {
#define POINTER(name) typeof(name) *(name);
    FUNCTIONS(POINTER)
    struct error *error;
    bool is_too_large;
    int rows_decoded;
};

/* The library stays loaded, as GLib's types cannot be registered twice. */
static bool load(struct pixbuf_decoder *decoder)
{
    void *library = dlopen(PIXBUF_LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        library = dlopen(PIXBUF_FOLDER "/" PIXBUF_LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    bool loaded = library != nullptr;
#define LOOK_UP(name) loaded = loaded && (*(void **)&decoder->name = dlsym(library, #name));
    FUNCTIONS(LOOK_UP)
    return loaded;
}

/* A size of nothing stops the loader before it allocates. */
static void on_size(GdkPixbufLoader *loader, int width, int height, struct pixbuf_decoder *decoder)
{
    decoder->is_too_large = !picture_check_size(width, height, decoder->error);
    if (decoder->is_too_large)
        decoder->gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void on_rows(GdkPixbufLoader *, int, int, int, int height, struct pixbuf_decoder *decoder)
{
    decoder->rows_decoded += height;
}

static bool convert(const struct pixbuf_decoder *decoder, GdkPixbuf *stored,
                    struct picture *picture)
{
    GdkPixbuf *upright = decoder->gdk_pixbuf_apply_embedded_orientation(stored);
    if (!upright)
        return error_no_memory(decoder->error);
    const uint8_t *pixels = decoder->gdk_pixbuf_read_pixels(upright);
    ptrdiff_t stride = decoder->gdk_pixbuf_get_rowstride(upright);
    int channels = decoder->gdk_pixbuf_get_n_channels(upright);
    bool has_room = picture_init(picture, decoder->gdk_pixbuf_get_width(upright),
                                 decoder->gdk_pixbuf_get_height(upright), decoder->error);
    for (int y = 0; has_room && y < picture->height; y++)
        tones_from_pixels(picture_row(picture, y), pixels + y * stride, picture->width, channels);
    decoder->g_object_unref(upright);
    return has_room;
}

/* Returns the loader's picture, or nullptr. Some loaders take a file that is cut short for whole.
 */
static GdkPixbuf *feed(struct pixbuf_decoder *decoder, GdkPixbufLoader *loader, struct span bytes,
                       GError **fault)
{
    decoder->g_signal_connect_data(loader, "size-prepared", G_CALLBACK(on_size), decoder, nullptr,
                                   0);
    decoder->g_signal_connect_data(loader, "area-updated", G_CALLBACK(on_rows), decoder, nullptr,
                                   0);
    if (!decoder->gdk_pixbuf_loader_write(loader, (const guchar *)bytes.text, bytes.length, fault))
        return nullptr;
    int rows = decoder->rows_decoded; /* closing makes up those that are missing */
    if (!decoder->gdk_pixbuf_loader_close(loader, fault) || decoder->is_too_large)
        return nullptr;
    GdkPixbuf *pixbuf = decoder->gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf && rows >= decoder->gdk_pixbuf_get_height(pixbuf) ? pixbuf : nullptr;
}

bool codec_decode_other(const char *type, struct span bytes, struct picture *picture,
                        struct error *error)
{
    struct pixbuf_decoder decoder = {.error = error};
    if (!load(&decoder))
        return fail_without_pixbuf(error);
    GError *fault = nullptr;
    GdkPixbufLoader *loader = decoder.gdk_pixbuf_loader_new_with_type(type, &fault);
    GdkPixbuf *pixbuf = loader ? feed(&decoder, loader, bytes, &fault) : nullptr;
    if (!pixbuf && !decoder.is_too_large)
        error_set(error, "cannot read the picture (%s); save it again as PNG",
                  fault ? fault->message : "it is cut short");
    bool decoded = pixbuf && convert(&decoder, pixbuf, picture);
    decoder.g_clear_error(&fault);
    if (loader)
        decoder.g_object_unref(loader);
    return decoded;
}
#else
bool codec_decode_other(const char *, struct span, struct picture *, struct error *error)
{
    return fail_without_pixbuf(error);
}
#endif
