test_programs += {
  'player/course': [],
  'player/document': [app],
  'player/editor': [],
  'player/jobs': [],
  'player/keys': [],
  'player/lessons': [app],
  'player/monkey': [app, student],
  'player/pictures': [],
  'player/quiz': [app],
  'player/terminals': [],
}
