core_sources += files(
  'edits.c',
  'handles.c',
  'wave_run.c',
)
