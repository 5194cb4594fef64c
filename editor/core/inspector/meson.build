core_sources += files(
  'attribute_table.c',
  'attributes.c',
  'changes.c',
  'destinations.c',
  'origin.c',
  'row_source.c',
  'rows.c',
  'subjects.c',
)
