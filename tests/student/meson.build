# Students' programs are not the code under test, and must be free to crash.
students = {}
foreach name, source : {
  'pupil': files('check/pupil.c'),
  'searcher': files('searcher.c'),
  'search_starter': starter_searches[0],
  'starter': starter_robots[0],
}
  students += {
    name: executable(name, source, override_options: ['b_sanitize=none', 'b_coverage=false'], build_by_default: false),
  }
  test_helpers += students[name]
endforeach

test_environment += {
  'PUPIL': students['pupil'].full_path(),
  'SEARCHER': students['searcher'].full_path(),
  'SEARCH_STARTER': students['search_starter'].full_path(),
  'SEARCH_STARTER_PY': meson.project_source_root() / 'assets/starters/search.py',
  'STARTER': students['starter'].full_path(),
  'STARTER_PY': meson.project_source_root() / 'assets/robots/starter.py',
}
test_programs += {
  'student/answer/playing': [],
  'student/answer/verify': [jansson],
  'student/check/grade': [jansson],
  'student/check/report': [jansson],
  'student/check/tasks': [],
  'student/check/watching': [],
  'student/process/supervisor': [],
  'student/robot/contest': [jansson],
  'student/robot/report': [],
  'student/robot/watching': [],
}
