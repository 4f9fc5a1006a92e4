test_programs += {
  'player/course': [],
  'player/document': [app],
  'player/editor': [],
  'player/keys': [],
  'player/monkey': [app],
  'player/pictures': [],
  'player/terminals': [],
}
