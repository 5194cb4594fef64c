folder_files = [
  'variables_panel.c',
  'variables_panel.ui',
]
