sdl_libraries = [
  dependency('sdl2', version: '>= 2.26', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
  dependency('SDL2_mixer', include_type: 'system'),
]
sdl_sources = files(
  'controls.c',
  'map_view.c',
  'pacer.c',
  'painter.c',
  'pictures.c',
  'pixels.c',
  'sprites.c',
  'thumbnails.c',
)
