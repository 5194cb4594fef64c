folder_files = [
  'preview_overlay.c',
  'time_slider.c',
  'time_slider.ui',
]
