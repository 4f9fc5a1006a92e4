test_programs += {
  'replay/frontier': [replay],
  'replay/timeline': [replay],
}
