format_sources = files(
  'attempt.c',
  'border.c',
  'doubt.c',
  'draft.c',
  'ends.c',
  'format.c',
  'read_options.c',
  'reader.c',
  'reading.c',
  'scenarios.c',
  'source.c',
  'stream.c',
  'writer.c',
)
# The sources that call optional libraries.
format_adapters = []
format_arguments = []
# iconv is part of libc on Linux, and a library of its own on macOS.
format_libraries = [dependency('iconv')]

subdir('forms')
subdir('image')
subdir('json')
subdir('text')

format = declare_dependency(
  link_with: static_library(
    'format',
    format_sources,
    format_adapters,
    c_args: strict + format_arguments,
    include_directories: includes,
    dependencies: [solve, format_libraries],
  ),
  include_directories: includes,
  dependencies: solve,
)
