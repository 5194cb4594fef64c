core_sources += files(
  'completion.c',
  'edits.c',
  'level_names.c',
  'names.c',
  'options.c',
  'sentences.c',
  'wording.c',
)
