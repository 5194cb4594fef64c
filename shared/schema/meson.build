shared_sources += files('fields.c')
