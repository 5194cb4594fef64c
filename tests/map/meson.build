test(
  'map-model',
  executable('test-map-model', 'test_model.c', dependencies: support_dep),
  suite: 'map',
  kwargs: test_options,
)
