maze_sources = files(
  'blocks.c',
  'edit.c',
  'maze.c',
)

maze = declare_dependency(
  link_with: static_library(
    'maze',
    maze_sources,
    c_args: strict,
    include_directories: includes,
    dependencies: base,
  ),
  include_directories: includes,
  dependencies: base,
)
