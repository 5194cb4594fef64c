test(
  'tiled-formats',
  executable(
    'test-tiled-formats',
    'main.c',
    'samples.c',
    'test_bad_input.c',
    'test_layers.c',
    'test_objects.c',
    'test_properties.c',
    'test_round_trip.c',
    'test_saving.c',
    'test_tilesets.c',
    dependencies: support_dep,
  ),
  suite: 'tiled',
  kwargs: test_options,
)

test(
  'tiled-public-maps',
  executable('test-tiled-public-maps', 'test_public_maps.c', dependencies: support_dep),
  suite: 'tiled',
  kwargs: test_options,
)
