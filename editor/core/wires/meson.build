core_sources += files('connect.c', 'disconnect.c', 'rename.c', 'wires.c')
