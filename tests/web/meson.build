test_programs += {
  'web/records': [web],
  'web/publishing': [declare_dependency(compile_args: has_web ? '-DHAVE_WEB' : [])],
}

if has_web
  needed = get_option('web').enabled() and get_option('tests').enabled()
  node = find_program('node', version: '>=26', required: needed)
  chromium = find_program('chromium', 'chromium-browser', 'google-chrome', required: needed)
  if node.found() and chromium.found()
    foreach name : ['playing', 'teaching', 'own_work']
      test(
        'web/' + name,
        node,
        args: files(name + '.js'),
        env: test_environment + {'CHROMIUM': chromium.full_path()},
        depends: mazewave,
        timeout: 900,
      )
    endforeach
  endif
endif
