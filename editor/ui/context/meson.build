folder_files = [
  'context.c',
  'panel.c',
  'panel.ui',
  'proof_watcher.c',
  'settings.c',
  'subject_pictures.c',
]
