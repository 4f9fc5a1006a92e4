export = declare_dependency(
  link_with: static_library(
    'export',
    'medium.c',
    'panes.c',
    'paper/answers.c',
    'paper/expansions.c',
    'paper/handout.c',
    'paper/instructions.c',
    'paper/paper.c',
    'paper/problem.c',
    'paper/worksheet.c',
    'picture.c',
    'slide.c',
    c_args: strict,
    dependencies: view,
  ),
  dependencies: [view, maths, dependency('dl')],
)

cairo = dependency('cairo', version: '>=1.16', required: get_option('export'), include_type: 'system')
pango = dependency('pangocairo', version: '>=1.44', required: get_option('export'), include_type: 'system')
cgif = dependency('cgif', required: get_option('gif'), include_type: 'system')

sixel = dependency('libsixel', version: '>=1.8', required: get_option('graphics'), include_type: 'system')

has_graphics = cairo.found() and pango.found() and sixel.found() and libpng.found()
assert(has_graphics or not get_option('graphics').enabled(), 'graphics needs export and png')

finds_export_module = {}
if not cairo.found() or not pango.found()
  subdir_done()
endif

module_folder = get_option('prefix') / get_option('libdir') / 'mazewave'
export_module = shared_module(
  'mazewave-export',
  'cairo/page.c',
  'cairo/pdf.c',
  'cairo/png.c',
  'cairo/svg.c',
  cgif.found() ? ['cairo/gif.c'] : [],
  has_graphics ? ['cairo/encoder.c', 'cairo/indexed.c', 'cairo/raster.c'] : [],
  name_prefix: '',
  name_suffix: 'so',
  c_args: strict,
  include_directories: includes,
  dependencies: [cairo, pango, cgif, sixel, libpng, maths],
  install: true,
  install_dir: module_folder,
)

origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
finds_export_module = {
  'link_depends': export_module,
  'build_rpath': origin / 'src/export',
  'install_rpath': module_folder,
  # The sanitizers wrap dlopen, which then heeds only the older kind of run path.
  'link_args': get_option('b_sanitize') == 'none' ? [] : cc.get_supported_link_arguments(
    '-Wl,--disable-new-dtags',
  ),
}
