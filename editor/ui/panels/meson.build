folder_files = [
  'history_panel.c',
  'inspector_form.c',
  'inspector_panel.c',
  'layer_row.c',
  'layers_panel.c',
  'levels_panel.c',
  'palette_panel.c',
  'problems_panel.c',
  'property_actions.c',
  'terrain_panel.c',
  'tileset_panel.c',
]
