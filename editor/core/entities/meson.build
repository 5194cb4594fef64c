core_sources += files(
  'settings.c',
  'type_list.c',
  'type_run.c',
  'uses.c',
)
