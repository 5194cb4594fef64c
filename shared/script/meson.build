shared_sources += files(
  'actions.c',
  'expressions.c',
  'print.c',
  'script.c',
  'tokens.c',
  'words.c',
)
