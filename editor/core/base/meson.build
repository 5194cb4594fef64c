core_sources += files(
  'job.c',
  'listeners.c',
  'region.c',
)
