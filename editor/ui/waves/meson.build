folder_files = [
  'figure.c',
  'form.c',
  'form.ui',
  'grid_view.c',
  'preview_view.c',
  'spawner_overlay.c',
  'wave_buffer.c',
  'wave_overlay.c',
  'waves_panel.c',
  'waves_panel.ui',
]
