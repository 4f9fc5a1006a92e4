#include "golden/image.h"

#include <png.h>
#include <stdlib.h>

#include "support/test.h"

struct image image_read_png(const char *file)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, file));
    png.format = PNG_FORMAT_RGB;
    struct image image = {png.width, png.height, malloc(PNG_IMAGE_SIZE(png))};
    assert_non_null(image.pixels);
    assert_true(png_image_finish_read(&png, nullptr, image.pixels, 0, nullptr));
    return image;
}
