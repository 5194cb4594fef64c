folder_files = [
  'sprite_form.c',
  'type_fields.c',
  'type_preview.c',
  'type_preview.ui',
  'types_panel.c',
  'types_panel.ui',
  'types_window.c',
]
