core_sources += files(
  'boats.c',
  'fixes.c',
  'hulls.c',
  'layers.c',
  'map_settings.c',
  'map_size.c',
  'objects.c',
  'side_files.c',
  'templates.c',
  'tiles.c',
  'tilesets.c',
  'trade.c',
)
