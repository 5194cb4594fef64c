test(
  'gui-entities',
  executable('test-gui-entities', 'test_entities.c', dependencies: desk_dep),
  suite: 'gui',
  kwargs: test_options,
)

test(
  'gui-states',
  executable('test-gui-states', 'test_states.c', dependencies: desk_dep),
  suite: 'gui',
  kwargs: test_options,
)
