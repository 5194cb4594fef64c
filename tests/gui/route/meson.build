test(
  'gui-route',
  executable('test-gui-route', 'test_route.c', dependencies: desk_dep),
  suite: 'gui',
  kwargs: test_options,
)
