# An archive of this layer and of every module behind it.
library_layer = static_library(
  'layer',
  'failure.c',
  'maze.c',
  'options.c',
  'reader.c',
  'solver.c',
  'version.c',
  c_args: strict + version_argument,
  dependencies: [
    format.as_link_whole(),
    solve.as_link_whole(),
    maze.as_link_whole(),
    base.as_link_whole(),
  ],
)

# Link-time optimisation must end in machine code, or objcopy has no names to hide.
finishes_lto = ['-flto'] + (cc.get_id() == 'gcc' ? ['-flinker-output=nolto-rel'] : [])

# Both libraries are made of this one object, so they export the same names.
library_object = custom_target(
  input: [library_layer.extract_all_objects(recursive: false), library_layer],
  output: 'mazewave.o',
  command: [
    find_program('prelink'),
    '@OUTPUT@',
    host_machine.system() == 'darwin' ? '-' : find_program('objcopy', 'llvm-objcopy'),
    cc.cmd_array(),
    get_option('b_lto') ? finishes_lto : [],
    '@INPUT@',
  ],
)

libmazewave_static = static_library('mazewave', library_object, install: true)
libmazewave = shared_library(
  'mazewave',
  library_object,
  dependencies: [threads, utf8proc, maths, format_libraries],
  version: meson.project_version(),
  install: true,
)
install_headers('mazewave.h')

# What a program must add to the static library.
private_packages = ['libutf8proc']
private_packages += libpng.found() ? ['libpng'] : []
private_packages += jansson.found() ? ['jansson'] : []
private_libraries = [threads, maths, dependency('iconv')]
private_libraries += pixbuf.found() ? [dependency('dl')] : []

import('pkgconfig').generate(
  libmazewave,
  requires_private: private_packages,
  libraries_private: private_libraries,
  description: 'Mazes, readers of maze files, and solvers that yield their events',
)
