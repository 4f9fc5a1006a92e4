test_programs += {
  'player/chooser': [app],
  'player/course': [],
  'player/document': [app],
  'player/doubt': [],
  'player/editor': [],
  'player/jobs': [],
  'player/keys': [],
  'player/lessons': [app],
  'player/monkey': [app, student],
  'player/pictures': [],
  'player/quiz': [app],
  'player/terminals': [],
}
