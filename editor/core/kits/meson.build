core_sources += files('kit_file.c')
