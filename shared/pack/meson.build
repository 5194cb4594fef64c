shared_sources += files(
  'gather.c',
  'names.c',
  'pack_read.c',
  'rewrite.c',
  'screen.c',
  'source.c',
  'unpack.c',
  'zip_writer.c',
)
