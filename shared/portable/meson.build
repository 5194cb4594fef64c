portable_sources = files('angle.c', 'array.c', 'first_release.c', 'layout.c', 'motion.c', 'sprite.c')
