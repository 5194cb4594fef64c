test(
  'gui-play',
  executable('test-gui-play', 'test_play.c', dependencies: desk_dep),
  suite: 'gui',
  kwargs: test_options,
)
