# What the program needs in order to be one static file for Linux. See wrappers.c.
standalone = declare_dependency()

# Any build on Linux can test this part.
standalone_iconv = [
  files('iconv.c'),
  custom_target(output: 'tables.c', command: find_program('tabulate'), capture: true),
]

if not get_option('standalone')
  subdir_done()
endif
assert(get_option('prefer_static'), 'standalone needs -Dprefer_static=true')

standalone = declare_dependency(
  sources: [files('wrappers.c'), standalone_iconv],
  # libtermkey needs it, and does not tell pkg-config.
  dependencies: dependency('unibilium'),
  link_args: [
    '-static',
    '-Wl,--wrap=dlopen,--wrap=dlerror,--wrap=newterm,--wrap=setlocale',
    '-Wl,--wrap=iconv_open,--wrap=iconv,--wrap=iconv_close',
  ],
)
