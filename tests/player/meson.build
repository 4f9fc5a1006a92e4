test_programs += {
  'player/keys': [],
  'player/monkey': [app],
  'player/pictures': [],
  'player/terminals': [],
}
