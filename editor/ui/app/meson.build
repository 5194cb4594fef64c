folder_files = [
  'application.c',
]
