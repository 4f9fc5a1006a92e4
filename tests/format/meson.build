round_trip = declare_dependency(
  sources: files('round_trip.c'),
  include_directories: test_includes,
  compile_args: png_arguments,
  dependencies: format,
)

test_programs += {
  'format/convert': [],
  'format/doubt': [],
  'format/grid_slips': [round_trip, generate],
  'format/grids': [],
  'format/habit_slips': [round_trip, jansson, declare_dependency(sources: files('habits.c'))],
  'format/literals': [],
  'format/poj': [],
  'format/properties': [round_trip, solve],
  'format/room_numbers': [],
  'format/rooms': [],
  'format/surroundings': [],
  'format/text': [],
  'format/thresholds': [],
  'format/unreadable': [],
} + (libpng.found() ? {'format/pictures': [libpng]} : {'format/no_pictures': []})

if jansson.found()
  test_programs += {'format/json': []}
endif

if get_option('fuzz')
  executable('fuzz', 'fuzz.c', dependencies: round_trip, link_args: '-fsanitize=fuzzer')
endif
