portable_sources = files('array.c', 'layout.c', 'motion.c', 'sprite.c')
