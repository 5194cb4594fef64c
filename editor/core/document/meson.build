core_sources += files(
  'dependencies.c',
  'document.c',
  'drafts.c',
  'file_swap.c',
  'history.c',
  'level_files.c',
  'moved_folder.c',
  'other_levels.c',
  'outside.c',
  'saving.c',
  'shared_tilesets.c',
  'store.c',
)
