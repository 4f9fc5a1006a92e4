/* PNG, through libpng. It is decoded a row at a time, so that no more than the tones is held. */
#include "format/image/codec.h"

#ifdef HAVE_LIBPNG
#include <png.h>
#include <stdlib.h>

enum { RGBA = 4, MOST_COLOURS = 256 };

struct png_decoder {
    png_structp png;
    png_infop info;
    struct span unread;
    struct error *error;
    bool is_indexed;
    uint8_t tone_of_index[MOST_COLOURS];
    uint8_t *row;
};

static void on_error(png_structp png, const char *message)
{
    struct png_decoder *decoder = png_get_error_ptr(png);
    error_set(decoder->error, "cannot read the picture (%s); save it again as PNG", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp, const char *)
{
}

static void on_read(png_structp png, png_bytep bytes, size_t count)
{
    struct png_decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->unread.length)
        png_error(png, "it is cut short");
    memcpy(bytes, decoder->unread.text, count);
    decoder->unread = span_after(decoder->unread, count);
}

static void convert_palette(struct png_decoder *decoder)
{
    png_colorp colours = nullptr;
    png_bytep opacities = nullptr;
    int count = 0;
    int opacity_count = 0;
    png_get_PLTE(decoder->png, decoder->info, &colours, &count);
    png_get_tRNS(decoder->png, decoder->info, &opacities, &opacity_count, nullptr);
    for (int i = 0; i < count; i++) {
        uint8_t pixel[RGBA] = {colours[i].red, colours[i].green, colours[i].blue,
                               i < opacity_count ? opacities[i] : UINT8_MAX};
        tones_from_pixels(&decoder->tone_of_index[i], pixel, 1, RGBA);
    }
}

static void convert_greys(struct png_decoder *decoder)
{
    for (int i = 0; i < MOST_COLOURS; i++) {
        uint8_t grey = (uint8_t)i;
        tones_from_pixels(&decoder->tone_of_index[i], (uint8_t[]){grey, grey, grey}, 1, 3);
    }
}

/* Asks for a byte a pixel where a table can give its tone, and for RGBA otherwise. No gamma is
 * applied: libpng would take 16 bits for linear light, which drawing programs do not write. */
static void choose_pixels(struct png_decoder *decoder)
{
    png_structp png = decoder->png;
    int type = png_get_color_type(png, decoder->info);
    decoder->is_indexed = true;
    png_set_strip_16(png);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
        convert_palette(decoder);
    } else if (type == PNG_COLOR_TYPE_GRAY && !png_get_valid(png, decoder->info, PNG_INFO_tRNS)) {
        png_set_expand_gray_1_2_4_to_8(png);
        convert_greys(decoder);
    } else {
        decoder->is_indexed = false;
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, decoder->info);
}

static void read_row(struct png_decoder *decoder, uint8_t *tones, int count)
{
    const uint8_t *row = decoder->row;
    png_read_row(decoder->png, decoder->row, nullptr);
    if (decoder->is_indexed)
        for (int x = 0; x < count; x++)
            tones[x] = decoder->tone_of_index[row[x]];
    else
        tones_from_pixels(tones, row, count, RGBA);
}

/* Each pass is a small picture, whose pixels are spread over the whole. */
static void read_interlaced(struct png_decoder *decoder, struct picture *picture)
{
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        int columns = PNG_PASS_COLS(picture->width, pass);
        for (int y = 0; columns > 0 && y < PNG_PASS_ROWS(picture->height, pass); y++) {
            uint8_t *tones = picture_row(picture, PNG_ROW_FROM_PASS_ROW(y, pass));
            read_row(decoder, decoder->row, columns);
            for (int x = 0; x < columns; x++)
                tones[PNG_COL_FROM_PASS_COL(x, pass)] = decoder->row[x];
        }
    }
}

static bool decode(struct png_decoder *decoder, struct picture *picture)
{
    png_structp png = decoder->png;
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, decoder, on_read);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, decoder->info);
    if (!picture_init(picture, png_get_image_width(png, decoder->info),
                      png_get_image_height(png, decoder->info), decoder->error))
        return false;
    choose_pixels(decoder);
    decoder->row = calloc((size_t)picture->width, RGBA);
    if (!decoder->row)
        return error_no_memory(decoder->error);
    if (png_get_interlace_type(png, decoder->info) == PNG_INTERLACE_ADAM7)
        read_interlaced(decoder, picture);
    else
        for (int y = 0; y < picture->height; y++)
            read_row(decoder, picture_row(picture, y), picture->width);
    return true;
}

bool codec_decode_png(struct span bytes, struct picture *picture, struct error *error)
{
    struct png_decoder decoder = {.unread = bytes, .error = error};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
    decoder.info = png_create_info_struct(decoder.png);
    bool decoded = decoder.info ? decode(&decoder, picture) : error_no_memory(error);
    png_destroy_read_struct(&decoder.png, &decoder.info, nullptr);
    free(decoder.row);
    return decoded;
}

bool codec_encode_png(FILE *stream, struct picture *picture, struct error *error)
{
    static const uint8_t index_of[TONE_COUNT] = {
        [TONE_WHITE] = 1, [TONE_START] = 2, [TONE_EXIT] = 3};
    const struct colour palette[] = {{0, 0, 0}, {255, 255, 255}, start_colour, exit_colour};
    for (uint8_t *at = picture->tones, *end = picture_row(picture, picture->height); at < end; at++)
        *at = index_of[*at];
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = sizeof palette / sizeof *palette};
    return png_image_write_to_stdio(&image, stream, 0, picture->tones, 0, palette) ||
           ferror(stream) || error_set(error, "cannot make the picture: %s", image.message);
}
#else
static bool fail_without_libpng(struct error *error)
{
    return error_set(error, "this mazewave was built without PNG pictures; install libpng (on "
                            "Debian, libpng-dev) and build it again");
}

bool codec_decode_png(struct span, struct picture *, struct error *error)
{
    return fail_without_libpng(error);
}

bool codec_encode_png(FILE *, struct picture *, struct error *error)
{
    return fail_without_libpng(error);
}
#endif
