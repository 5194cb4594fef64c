folder_files = [
  'context.c',
  'level_checker.c',
  'panel.c',
  'proof_watcher.c',
  'settings.c',
  'subject_pictures.c',
]
