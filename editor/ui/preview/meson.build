folder_files = [
  'time_slider.c',
  'time_slider.ui',
]
