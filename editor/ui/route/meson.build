folder_files = [
  'route_bar.c',
  'route_bar.ui',
  'route_overlay.c',
]
