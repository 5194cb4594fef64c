folder_files = [
  'context.c',
  'panel.c',
  'settings.c',
  'subject_pictures.c',
]
