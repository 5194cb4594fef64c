core_sources += files(
  'class_index.c',
  'edits.c',
  'handles.c',
  'wave_run.c',
)
