test_programs += {
  'term/jobs': [],
  'term/terminals': [],
}
