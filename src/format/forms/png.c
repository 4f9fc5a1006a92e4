/* PNG pictures, through libpng's simplified interface. A build without libpng still knows a PNG
 * when it sees one, and says what to install. */
#include <stdlib.h>

#include "format/format.h"
#include "format/image/picture.h"

#ifdef HAVE_LIBPNG
#include <png.h>

static bool fail_to_decode(const png_image *image, struct error *error)
{
    return error_set(error, "cannot read the picture (%s); save it again as PNG", image->message);
}

/* Asking for a colour map keeps the picture to a byte a pixel, whatever its depth. */
static bool decode_pixels(png_image *image, struct picture *picture, struct error *error)
{
    static const png_color white = {255, 255, 255};
    struct colour colours[UINT8_MAX + 1] = {{0}};
    image->format = PNG_FORMAT_RGB_COLORMAP;
    image->colormap_entries = UINT8_MAX + 1;
    if (!png_image_finish_read(image, &white, picture->tones, 0, colours))
        return fail_to_decode(image, error);
    uint8_t tones[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++)
        tones[i] = (uint8_t)picture_tone_of(colours[i]);
    uint8_t *pixels = picture->tones;
    for (size_t i = 0, count = (size_t)image->width * image->height; i < count; i++)
        pixels[i] = tones[pixels[i]];
    return true;
}

static bool decode(struct span bytes, struct picture *picture, struct error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes.text, bytes.length))
        return fail_to_decode(&image, error);
    bool decoded = picture_init(picture, image.width, image.height, error) &&
                   decode_pixels(&image, picture, error);
    png_image_free(&image);
    return decoded;
}

static bool encode(FILE *stream, const struct picture *picture, struct error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = WRITTEN_TONE_COUNT};
    return png_image_write_to_stdio(&image, stream, 0, picture->tones, 0, picture_palette) ||
           ferror(stream) || error_set(error, "cannot make the picture: %s", image.message);
}
#else
static bool fail_without_libpng(struct error *error)
{
    return error_set(error, "this mazewave was built without PNG pictures; install libpng (on "
                            "Debian, libpng-dev) and build it again");
}

static bool decode(struct span bytes, struct picture *picture, struct error *error)
{
    (void)bytes, (void)picture;
    return fail_without_libpng(error);
}

static bool encode(FILE *stream, const struct picture *picture, struct error *error)
{
    (void)stream, (void)picture;
    return fail_without_libpng(error);
}
#endif

static bool recognise(struct span head, const struct reading *reading)
{
    (void)reading;
    return span_starts_with(head, "\x89PNG");
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct span bytes;
    struct picture picture = {0};
    struct maze *maze = NULL;
    if (source_take_all(&reading->source, false, &bytes, error) && decode(bytes, &picture, error) &&
        picture_darken_walls(&picture, reading, error))
        maze = picture_read(&picture, reading, error);
    free(picture.tones);
    return maze;
}

static bool write_maze(FILE *stream, const struct maze *maze, struct error *error)
{
    struct picture picture = {0};
    bool written = picture_paint(&picture, maze, error) && encode(stream, &picture, error);
    free(picture.tones);
    return written;
}

const struct format png_format = {
    .name = "png",
    .extension = ".png",
    .is_binary = true,
    .settings = TAKES(SETTING_WALL),
    .recognise = recognise,
    .read = read_maze,
    .holds = HOLDS_BLOCKS | HOLDS_ROOMS | HOLDS_ENDS,
    .write = write_maze,
};
