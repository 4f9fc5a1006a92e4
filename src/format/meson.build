libpng = dependency('libpng', version: '>=1.6', required: get_option('png'))
png_arguments = libpng.found() ? ['-DHAVE_LIBPNG'] : []
# Part of libc on Linux, and a library of its own on macOS.
iconv = dependency('iconv')

format = declare_dependency(
  link_with: static_library(
    'format',
    'border.c',
    'draft.c',
    'drawing.c',
    'format.c',
    'grid.c',
    'hex.c',
    'lattice.c',
    'layout_cells.c',
    'layout_rows.c',
    'legend_marks.c',
    'legend_walls.c',
    'literal.c',
    'mms.c',
    'movingai.c',
    'picture.c',
    'picture_read.c',
    'png.c',
    'poj.c',
    'profile.c',
    'pyamaze.c',
    'reader.c',
    'reading.c',
    'room_list.c',
    'sheet.c',
    'source.c',
    'span.c',
    'spelling.c',
    'stream.c',
    'writer.c',
    c_args: strict + png_arguments,
    include_directories: includes,
    dependencies: [maze, iconv, libpng],
  ),
  include_directories: includes,
  dependencies: maze,
)
