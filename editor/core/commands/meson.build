core_sources += files(
  'arrange.c',
  'clipboard.c',
  'selection.c',
)
