core_sources += files(
  'completion.c',
  'edits.c',
  'level_names.c',
  'menu_builder.c',
  'names.c',
  'options.c',
  'sentences.c',
  'value_options.c',
  'wording.c',
)
