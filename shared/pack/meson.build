shared_sources += files(
  'pack_read.c',
)
