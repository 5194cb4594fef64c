foreach name : ['keyboard', 'small_window', 'wayland']
  test(
    'gui-' + name,
    executable('test-gui-' + name, 'test_@0@.c'.format(name), dependencies: desk_dep),
    depends: [player_program],
    suite: 'gui',
    kwargs: test_options,
  )
endforeach
