test_programs += {
  'replay/any_events': [replay],
  'replay/findings': [replay],
  'replay/frontier': [replay],
  'replay/timeline': [replay],
}
