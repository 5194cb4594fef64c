shared_sources += files('objects.c', 'piece.c', 'scene.c', 'tile_look.c', 'tiles.c')
