core_sources += files(
  'journey.c',
  'live_level.c',
  'motion_preview.c',
  'play_test.c',
  'reach.c',
  'recording.c',
  'route_finder.c',
  'run_history.c',
  'start_watch.c',
  'trail.c',
  'watch.c',
)
