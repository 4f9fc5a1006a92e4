format_sources += files(
  'grid.c',
  'hex.c',
  'literal.c',
  'mms.c',
  'movingai.c',
  'png.c',
  'poj.c',
  'pyamaze.c',
  'room_list.c',
  'rooms.c',
  'spelling.c',
)
