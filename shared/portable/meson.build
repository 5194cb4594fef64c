portable_sources = files('angle.c', 'array.c', 'layout.c', 'motion.c', 'sprite.c')
