ui_sources += files(
  'brush_bar.c',
  'draft.c',
  'figure.c',
  'form.c',
  'grid_input.c',
  'grid_view.c',
  'preview.c',
  'preview_input.c',
  'spawner_overlay.c',
  'timetable.c',
  'wave_overlay.c',
  'waves_panel.c',
)
