# In the order that they are listed. The first maze plays when no file is given.
bundles = {
  'example': [
    'mazes/garden.txt',
    'mazes/lefty.txt',
    'mazes/righty.txt',
    'mazes/tie.txt',
    'mazes/island.txt',
    'mazes/centre.txt',
    'mazes/hall.txt',
    'mazes/sealed.txt',
    'mazes/hills.txt',
    'mazes/cornfield.txt',
  ],
  'lesson': [
    'lessons/walls.txt',
    'lessons/islands.txt',
    'lessons/wave.txt',
    'lessons/stack.txt',
    'lessons/costs.txt',
    'lessons/astar.txt',
    'lessons/heuristics.txt',
    'lessons/micromouse.txt',
  ],
  'task': [
    'tasks/poj3083.txt',
    'tasks/route.txt',
    'tasks/search.txt',
    'tasks/cses1193.txt',
    'tasks/cs50.txt',
  ],
}

# Built into the program, so that they are found wherever it runs from.
bundle_tables = []
foreach name, paths : bundles
  bundle_tables += custom_target(
    input: paths,
    output: name + '_table.c',
    command: [find_program('embed'), name, '@INPUT@'],
    capture: true,
  )
endforeach

page_assets = files('web/page.html', 'web/page.css', 'web/page.js')
assemble_page = find_program('web/assemble')

starter_robots = files('robots/starter.c', 'robots/starter.py')
install_data(starter_robots, install_dir: get_option('datadir') / 'mazewave/robots')

starter_searches = files('starters/search.c', 'starters/search.py')
install_data(starter_searches, install_dir: get_option('datadir') / 'mazewave/starters')

install_data(
  'completions/mazewave.bash',
  install_dir: get_option('datadir') / 'bash-completion/completions',
  rename: 'mazewave',
)
install_data('completions/_mazewave', install_dir: get_option('datadir') / 'zsh/site-functions')
install_data(
  'completions/mazewave.fish',
  install_dir: get_option('datadir') / 'fish/vendor_completions.d',
)
