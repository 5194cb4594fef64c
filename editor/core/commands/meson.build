core_sources += files(
  'arrange.c',
  'clipboard.c',
  'kits.c',
  'selection.c',
  'wiring.c',
)
