libpng = dependency('libpng', version: '>=1.6', required: get_option('png'))
png_arguments = libpng.found() ? ['-DHAVE_LIBPNG'] : []
format_arguments += png_arguments
format_libraries += [libpng, maths]

# Only its headers: the library is loaded when a picture needs it.
pixbuf = dependency('gdk-pixbuf-2.0', required: get_option('pixbuf'), include_type: 'system')
if pixbuf.found()
  is_mac = host_machine.system() == 'darwin'
  format_arguments += [
    '-DPIXBUF_LIBRARY="libgdk_pixbuf-2.0.@0@"'.format(is_mac ? '0.dylib' : 'so.0'),
    '-DPIXBUF_FOLDER="@0@"'.format(pixbuf.get_variable('libdir')),
  ]
  format_libraries += [
    pixbuf.partial_dependency(compile_args: true, includes: true).as_system(),
    dependency('dl'),
  ]
endif

format_adapters += files('codec_pixbuf.c', 'codec_png.c')
format_sources += files(
  'comb.c',
  'frame.c',
  'ink.c',
  'lattice.c',
  'marks.c',
  'painting.c',
  'picture.c',
  'profile.c',
  'recognition.c',
  'sample.c',
  'search.c',
  'tracing.c',
)
