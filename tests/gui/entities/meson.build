test(
  'gui-entities',
  executable('test-gui-entities', 'test_entities.c', dependencies: desk_dep),
  suite: 'gui',
  kwargs: test_options,
)
