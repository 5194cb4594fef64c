core_sources += files(
  'change.c',
  'settings.c',
  'type_list.c',
  'type_run.c',
  'uses.c',
)
