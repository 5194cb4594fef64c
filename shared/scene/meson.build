shared_sources += files('blend.c', 'objects.c', 'piece.c', 'scene.c', 'tile_look.c', 'tiles.c')
