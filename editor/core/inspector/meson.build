core_sources += files(
  'attribute_table.c',
  'attributes.c',
  'changes.c',
  'rows.c',
  'slots.c',
  'subjects.c',
)
