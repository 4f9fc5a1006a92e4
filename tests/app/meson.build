test_programs += {
  'app/choose/chooser': [app],
  'app/choose/doubt': [],
  'app/edit/document': [app],
  'app/edit/editor': [],
  'app/modes': [app],
  'app/monkey': [app, student],
  'app/teach/lessons': [app],
  'app/teach/quiz': [app],
  'app/watch/algorithms': [],
  'app/watch/keys': [],
  'app/watch/pictures': [],
}
