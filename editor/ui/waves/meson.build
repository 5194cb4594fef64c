folder_files = [
  'brush_bar.c',
  'figure.c',
  'form.c',
  'grid_input.c',
  'grid_view.c',
  'preview_input.c',
  'preview_view.c',
  'spawner_overlay.c',
  'timetable.c',
  'wave_buffer.c',
  'wave_overlay.c',
  'waves_panel.c',
]
