libpng = dependency('libpng', version: '>=1.6', required: get_option('png'))
png_arguments = libpng.found() ? ['-DHAVE_LIBPNG'] : []
format_arguments += png_arguments
format_libraries += libpng

format_sources += files(
  'lattice.c',
  'picture.c',
  'picture_read.c',
  'polarity.c',
  'profile.c',
)
