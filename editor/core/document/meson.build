core_sources += files(
  'document.c',
  'draft.c',
  'fingerprints.c',
  'guard.c',
  'history.c',
  'level_files.c',
  'outside.c',
  'save.c',
  'snapshot.c',
  'unsaved.c',
)
