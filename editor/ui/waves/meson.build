folder_files = [
  'figure.c',
  'form.c',
  'grid_view.c',
  'preview_view.c',
  'spawner_overlay.c',
  'wave_buffer.c',
  'wave_overlay.c',
  'waves_panel.c',
  'waves_panel.ui',
]
