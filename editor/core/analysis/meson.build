core_sources += files('analysis.c', 'subjects.c')
