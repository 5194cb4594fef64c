test(
  'gui-monkey',
  executable(
    'test-gui-monkey',
    files('input.c', 'outside.c', 'test_monkey.c'),
    dependencies: desk_dep,
  ),
  suite: 'gui',
  kwargs: test_options,
)
