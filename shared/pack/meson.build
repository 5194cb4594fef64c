shared_sources += files(
  'gather.c',
  'pack_read.c',
  'screen.c',
  'source.c',
  'unpack.c',
  'zip_writer.c',
)
