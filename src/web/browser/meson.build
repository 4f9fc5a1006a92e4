browser_sources = files(
  'address.c',
  'controls.c',
  'details.c',
  'dom.c',
  'drawing.c',
  'exports.c',
  'heading.c',
  'intake.c',
  'offers.c',
  'popup.c',
  'stage.c',
  'stand_ins/atomic_file.c',
  'stand_ins/codec.c',
  'stand_ins/environment.c',
  'stand_ins/parallel.c',
  'stand_ins/unicode.c',
  'story.c',
)

# Meson builds for one machine at a time, so it knows this compiler only as a program.
clang = find_program('clang-22', 'clang', version: '>=22', required: get_option('web'))
wasm_target = []
# The name of the target, and so of wasi-libc's folders, depends on the age of the library.
foreach target : clang.found() ? ['wasm32-wasip1', 'wasm32-wasi'] : []
  arguments = ['--target=' + target, '-Wno-deprecated']
  trial = ['-mexec-model=reactor', '-include', 'wasi/api.h', '-x', 'c', '/dev/null']
  if wasm_target.length() == 0 and run_command(
    [clang, arguments, trial, '-o', meson.current_build_dir() / 'trial.wasm'],
    check: false,
  ).returncode() == 0
    wasm_target = arguments
  endif
endforeach
has_web = get_option('web').require(
  wasm_target.length() > 0,
  error_message: 'clang cannot link WebAssembly; it needs lld, wasi-libc and its own runtime',
).allowed()

# Nothing links this. It puts the folder under the same warnings and lint as the rest.
static_library(
  'browser',
  browser_sources,
  c_args: strict,
  include_directories: includes,
  dependencies: utf8proc,
)

unicode_maker = executable(
  'unicode_maker',
  'stand_ins/unicode_maker.c',
  c_args: strict,
  include_directories: includes,
  dependencies: utf8proc,
)

if not has_web
  subdir_done()
endif

source_folder = meson.project_source_root() / 'src'
wasm_compile = wasm_target + feature_macros + [
  standard,
  '-Os',
  '-D_WASI_EMULATED_GETPID',
  '-I' + source_folder,
  '-include' + meson.current_source_dir() / 'stand_ins/prelude.h',
  # Only for utf8proc's header: see stand_ins/unicode.h.
  '-idirafter' + utf8proc.get_variable(pkgconfig: 'includedir'),
]
wasm_compiler = generator(
  clang,
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.d',
  arguments: wasm_compile + ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
)
wasm_objects = wasm_compiler.process(
  base_sources,
  maze_sources,
  solve_sources,
  generate_sources,
  format_sources,
  json_absent,
  replay_sources,
  view_sources,
  app_sources,
  answer_sources,
  record_sources,
  browser_sources,
  preserve_path_from: source_folder,
)
unicode_table = custom_target(output: 'unicode_table.c', command: unicode_maker, capture: true)

player_module = custom_target(
  input: [unicode_table, wasm_objects],
  output: 'player.wasm',
  command: [
    clang,
    wasm_compile,
    '-mexec-model=reactor',
    # A stack as large as a program's. Put first, it traps when it overflows.
    '-Wl,-z,stack-size=8388608,--stack-first',
    # Addresses then stay positive in JavaScript.
    '-Wl,--max-memory=2147483648',
    '-Wl,--strip-all',
    '@INPUT@',
    '-o',
    '@OUTPUT@',
  ],
)
