ui_sources += files(
  'play_test.c',
  'play_view.c',
)
