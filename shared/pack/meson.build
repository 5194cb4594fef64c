shared_sources += files(
  'gather.c',
  'pack_read.c',
  'unpack.c',
  'zip_writer.c',
)
