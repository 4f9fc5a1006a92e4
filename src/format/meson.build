format = declare_dependency(
  link_with: static_library(
    'format',
    'poj.c',
    'reader.c',
    'source.c',
    c_args: strict,
    include_directories: includes,
    dependencies: maze,
  ),
  include_directories: includes,
  dependencies: maze,
)
