/* All that the player asks of the browser. assets/web/page.js provides these, by the same names.
 * Texts are UTF-8, and end with a zero. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The folder is compiled for this machine too, though only for the sake of the warnings. */
#ifdef __wasm__
#define IMPORTED(name) [[clang::import_module("host"), clang::import_name(#name)]]
#define EXPORTED(name) [[clang::export_name(#name)]]
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

/* The page's elements are described afresh for each frame, and the script changes what differs. No
 * markup is ever parsed, so no text can become anything else. */
IMPORTED(enter) void host_enter(const char *id);
IMPORTED(open) void host_open(const char *tag, const char *classes);
IMPORTED(set) void host_set(const char *attribute, const char *value);
IMPORTED(text) void host_text(const char *text);
IMPORTED(close) void host_close(void); /* what was entered or opened */

/* Makes the open element, a canvas, this size, and draws on it from here on. */
IMPORTED(canvas) void host_canvas(int width, int height);
IMPORTED(rectangle) void host_rectangle(double x, double y, double width, double height);
IMPORTED(circle) void host_circle(double x, double y, double radius);
IMPORTED(moveTo) void host_move_to(double x, double y);
IMPORTED(lineTo) void host_line_to(double x, double y);
IMPORTED(closePath) void host_close_path(void);
IMPORTED(fill) void host_fill(uint32_t rgb, double opacity);
IMPORTED(stroke) void host_stroke(uint32_t rgb, double width);
IMPORTED(bitmap)
void host_bitmap(const uint8_t *rgba, int columns, int rows, double x, double y, double width,
                 double height);
IMPORTED(font) void host_font(double size, bool bold);
IMPORTED(measure) double host_measure(const char *text);
IMPORTED(write) void host_write(const char *text, uint32_t rgb, double x, double y);

/* Of the file that is being opened, if the browser could decode it as a picture; otherwise 0. */
IMPORTED(imageWidth) int host_image_width(void);
IMPORTED(imageHeight) int host_image_height(void);
IMPORTED(imageRow) void host_image_row(int y, uint8_t *rgba);

IMPORTED(download) void host_download(const char *name, const char *bytes, size_t size);
IMPORTED(now) double host_now(void); /* in seconds */
