folder_files = [
  'inspector_form.c',
  'inspector_panel.c',
  'inspector_panel.ui',
]
