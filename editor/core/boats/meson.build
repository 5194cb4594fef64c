core_sources += files(
  'boats.c',
  'layout_edits.c',
  'pace.c',
  'picture.c',
  'ranges.c',
  'riders.c',
)
