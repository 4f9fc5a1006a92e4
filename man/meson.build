scdoc = find_program('scdoc', required: get_option('man'), native: true)

page_names = [
  'mazewave.1',
  'mazewave.3',
  'mazewave-formats.5',
  'mazewave-robots.7',
  'mazewave-students.7',
  'mazewave-teaching.7',
]

pages = []
foreach page : scdoc.found() ? page_names : []
  pages += custom_target(
    page,
    input: page + '.scd',
    output: page,
    command: [find_program('render'), scdoc, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[1],
  )
endforeach

# ./run asks for this target even where there is no scdoc, and an alias cannot be empty.
alias_target('manual', scdoc.found() ? pages : mazewave)
