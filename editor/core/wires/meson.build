core_sources += files('connect.c', 'disconnect.c', 'rename.c', 'renaming.c', 'wires.c')
