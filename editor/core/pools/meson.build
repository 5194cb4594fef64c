core_sources += files(
  'edits.c',
  'evidence.c',
  'peaks.c',
  'table.c',
)
