shared_sources += files()
