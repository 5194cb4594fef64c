core_sources += files('variable_list.c')
