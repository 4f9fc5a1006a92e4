# In the order that `mazewave examples` lists them. The first plays when no file is given.
example_names = [
  'garden',
  'lefty',
  'righty',
  'tie',
  'island',
  'centre',
  'hall',
  'sealed',
  'hills',
  'cornfield',
]

example_files = []
foreach name : example_names
  example_files += files('mazes' / name + '.txt')
endforeach

# Built into the program, so that they are found wherever it runs from.
example_table = custom_target(
  'example_table',
  input: example_files,
  output: 'example_table.c',
  command: [find_program('embed'), '@INPUT@'],
  capture: true,
)
