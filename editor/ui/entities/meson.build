folder_files = [
  'rule_rows.c',
  'run_drawing.c',
  'sprite_form.c',
  'state_arrows.c',
  'state_diagram.c',
  'state_form.c',
  'type_fields.c',
  'type_preview.c',
  'type_preview.ui',
  'types_panel.c',
  'types_panel.ui',
  'types_window.c',
]
