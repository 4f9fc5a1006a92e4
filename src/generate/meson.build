generate_sources = files(
  'backtracker.c',
  'braid.c',
  'carver.c',
  'caves.c',
  'connect.c',
  'division.c',
  'ends.c',
  'exercise.c',
  'favour.c',
  'generate.c',
  'generator.c',
  'kruskal.c',
  'muddy.c',
  'prim.c',
  'rooms.c',
  'scatter.c',
  'terrain.c',
  'wilson.c',
)

generate = declare_dependency(
  link_with: static_library(
    'generate',
    generate_sources,
    c_args: strict,
    include_directories: includes,
    dependencies: solve,
  ),
  include_directories: includes,
  dependencies: solve,
)
