shared_sources += files(
  'disk.c',
  'error.c',
  'file_cache.c',
  'files.c',
  'fix.c',
  'json.c',
  'json_print.c',
  'language.c',
  'problems.c',
  'text.c',
  'xml.c',
)
