test(
  'gui-pools',
  executable('test-gui-pools', 'test_pools.c', dependencies: desk_dep),
  suite: 'gui',
  kwargs: test_options,
)
