core_sources += files(
  'graph_layout.c',
  'settings.c',
  'state_graph.c',
  'state_names.c',
  'states.c',
  'type_edit.c',
  'type_level.c',
  'type_list.c',
  'type_run.c',
  'type_wave.c',
  'uses.c',
)
