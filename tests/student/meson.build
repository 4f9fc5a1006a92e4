# Students' programs are not the code under test, and must be free to crash.
students = {}
foreach name, source : {'pupil': files('check/pupil.c'), 'starter': starter_robots[0]}
  students += {
    name: executable(name, source, override_options: ['b_sanitize=none', 'b_coverage=false'], build_by_default: false),
  }
endforeach

test_environment += {
  'PUPIL': students['pupil'].full_path(),
  'STARTER': students['starter'].full_path(),
  'STARTER_PY': meson.project_source_root() / 'assets/robots/starter.py',
}
test_helpers += [students['pupil'], students['starter']]
test_programs += {
  'student/check/report': [jansson],
  'student/check/watching': [],
  'student/process/supervisor': [],
  'student/robot/contest': [jansson],
  'student/robot/report': [],
  'student/robot/watching': [],
}
