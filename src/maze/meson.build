maze = declare_dependency(
  link_with: static_library(
    'maze',
    'blocks.c',
    'edit.c',
    'maze.c',
    c_args: strict,
    include_directories: includes,
    dependencies: base,
  ),
  include_directories: includes,
  dependencies: base,
)
