base = declare_dependency(
  link_with: static_library(
    'base',
    'array.c',
    'atomic_file.c',
    'error.c',
    'memory.c',
    'parse.c',
    'path.c',
    'sort.c',
    'span.c',
    'text.c',
    c_args: strict,
    include_directories: includes,
    dependencies: utf8proc,
  ),
  include_directories: includes,
  dependencies: utf8proc,
)
