shared_sources += files(
  'pack_read.c',
  'pack_write.c',
  'zip_writer.c',
)
