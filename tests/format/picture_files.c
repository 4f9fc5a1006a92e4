/* One picture in each kind of file, whole and damaged. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/expect.h"
#include "format/sketch.h"

#define MARKED with(with(SMALL, 1, 0, 'S'), 9, 8, 'E')

static void assert_whole_only(const char *name)
{
    assert_string_equal(CONVERTED(nullptr, name).out, MARKED);
    struct stat file;
    assert_int_equal(stat(name, &file), 0);
    assert_int_equal(truncate(name, file.st_size * 3 / 4), 0);
    assert_refuses(": ", "cannot read the picture", nullptr, name);
}

static void jpeg_and_bmp_are_read(void **)
{
    const struct canvas *canvas = SKETCH(MARKED, 11, .margin = 5);
    uint8_t *bytes = canvas_bytes(canvas);
    GdkPixbuf *pixbuf =
        gdk_pixbuf_new_from_data(bytes, GDK_COLORSPACE_RGB, false, 8, canvas->width, canvas->height,
                                 3 * canvas->width, nullptr, nullptr);
    assert_true(gdk_pixbuf_save(pixbuf, "a", "jpeg", nullptr, "quality", "60", nullptr));
    assert_whole_only("a");
    assert_true(gdk_pixbuf_save(pixbuf, "a", "bmp", nullptr, nullptr));
    assert_whole_only("a");
    g_object_unref(pixbuf);
    free(bytes);
}

static void write_netpbm(const char *head, const char *wall, const char *floor)
{
    FILE *file = fopen("a", "w");
    assert_non_null(file);
    fputs(head, file);
    for (const char *cell = SMALL; *cell; cell++)
        fputs(*cell == '\n' ? "" : *cell == '#' ? wall : floor, file);
    fclose(file);
}

static void netpbm_is_read(void **)
{
    write_netpbm("P5 11 9 255\n", "\1", "\xff");
    assert_whole_only("a");
    write_netpbm("P2\n# a comment\n11 9\n15\n", "0\n", "15\n");
    assert_whole_only("a");
    write_netpbm("P1\n11 9\n", "1 ", "0 ");
    assert_whole_only("a");
}

/* Codes of 8 bits, with the table cleared before it can grow, need no compressor. */
static void gif_is_read(void **)
{
    FILE *file = fopen("a", "w");
    assert_non_null(file);
    fwrite("GIF87a\13\0\11\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\13\0\11\0\0\7", 1, 30, file);
    for (const char *row = SMALL; *row; row += 12) {
        fputs("\14\x80", file);
        for (int x = 0; x < 11; x++)
            fputc(row[x] != '#', file);
    }
    fwrite("\1\x81\0;", 1, 4, file);
    fclose(file);
    assert_whole_only("a");
}

/* Mid greys, which would move most if 16 bits were taken for linear light. */
static void write_png(int depth, int type, int interlace, int opacity)
{
    const struct canvas *canvas = SKETCH(SMALL, 3, .wall = GREY(70), .floor = GREY(200));
    uint8_t *bytes = canvas_bytes(canvas);
    FILE *file = fopen("a", "w");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, canvas->width, canvas->height, depth, type, interlace, 0, 0);
    png_write_info(png, info);
    int channels = png_get_channels(png, info);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
        for (int y = 0; y < canvas->height; y++) {
            uint8_t row[33 * 8];
            for (int i = 0; i < canvas->width * channels * depth / 8; i++) {
                int sample = i * 8 / depth;
                bool is_alpha = type & PNG_COLOR_MASK_ALPHA && sample % channels == channels - 1;
                int pixel = y * canvas->width + sample / channels;
                row[i] = is_alpha ? opacity : bytes[3L * pixel];
            }
            png_write_row(png, row);
        }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    free(bytes);
}

static void every_kind_of_png_reads_alike(void **)
{
    static const int types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                                PNG_COLOR_TYPE_RGB_ALPHA};
    for (int i = 0; i < 16; i++) {
        write_png(i & 4 ? 16 : 8, types[i % 4], i & 8 ? PNG_INTERLACE_ADAM7 : 0, 128);
        assert_whole_only("a");
    }
}

/* Each file stops where its pixels begin, so only its header can have been read. */
static void the_size_is_checked_before_decoding(void **)
{
    canvas_save(SKETCH(".\n", 1, .stretch = 20001), "long");
    assert_int_equal(truncate("long", 60), 0);
    assert_refuses("long: ", "20001 x 1 pixels is too large", nullptr, "long");
    assert_refuses(": ", "19000 x 19000 pixels is too large", "P5 19000 19000 255\nabc");
    write_file("wide", "GIF87a\xff\xff\xff\xff\0\0\0,\0\0\0\0\1\0\1\0\0\7", 24);
    assert_refuses("wide: ", "65535 x 65535 pixels is too large", nullptr, "wide");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jpeg_and_bmp_are_read),
        cmocka_unit_test(netpbm_is_read),
        cmocka_unit_test(gif_is_read),
        cmocka_unit_test(every_kind_of_png_reads_alike),
        cmocka_unit_test(the_size_is_checked_before_decoding),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
