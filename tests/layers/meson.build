test(
  'layers',
  executable('test-layers', 'test_check.c', dependencies: support_dep),
  suite: 'layers',
  kwargs: test_options,
)
