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
  'format/picture_steps': [format],
  'format/poj': [],
  'format/properties': [round_trip, solve],
  'format/room_numbers': [],
  'format/rooms': [],
  'format/surroundings': [],
  'format/text': [],
  'format/thresholds': [],
  'format/unreadable': [],
}

if libpng.found()
  sketch = declare_dependency(sources: files('sketch.c'), dependencies: [format, libpng, maths])
  test_programs += {
    'format/picture_properties': [sketch],
    'format/picture_thresholds': [sketch],
    'format/pictures': [sketch],
  }
endif
if libpng.found() and pixbuf.found()
  test_programs += {'format/picture_files': [sketch, pixbuf]}
else
  lacks = (libpng.found() ? [] : ['-DLACKS_LIBPNG']) + (pixbuf.found() ? [] : ['-DLACKS_PIXBUF'])
  test_programs += {'format/no_pictures': [declare_dependency(compile_args: lacks)]}
endif

if jansson.found()
  test_programs += {'format/json': []}
else
  test_programs += {'format/no_json': []}
endif

if get_option('fuzz')
  executable('fuzz', 'fuzz.c', dependencies: round_trip, link_args: '-fsanitize=fuzzer')
endif
