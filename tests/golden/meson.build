goldens = [
  'screens/doubt',
  'screens/editor',
  'screens/explanation',
  'screens/generator',
  'screens/lesson',
  'screens/marking',
  'screens/overlay',
  'screens/overview',
  'screens/panels',
  'screens/plain',
  'screens/print',
  'screens/quiz',
  'screens/robot',
  'screens/rooms',
  'screens/searches',
  'screens/walker',
  'screens/wave',
  'screens/zoom',
]
if cairo.found()
  goldens += ['drawings/floods', 'drawings/mosaic', 'drawings/walker', 'drawings/worksheet']
endif
if cairo.found() and cgif.found()
  goldens += 'drawings/gif'
endif

png_reader = dependency('libpng', required: false, disabler: true, include_type: 'system')
golden = executable(
  'golden',
  'gif.c',
  'key.c',
  'main.c',
  'pixels.c',
  'png.c',
  'screen.c',
  'script.c',
  'shapes.c',
  'svg.c',
  dependencies: [support, maths, png_reader],
  build_by_default: false,
)

foreach name : goldens
  test(
    name,
    golden,
    args: meson.current_source_dir() / name + '.txt',
    suite: 'golden',
    env: test_environment,
    depends: mazewave,
    timeout: 600,
  )
endforeach
