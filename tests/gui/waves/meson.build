foreach name : ['wave_canvas', 'wave_page']
  test(
    'gui-' + name,
    executable('test-gui-' + name, 'test_@0@.c'.format(name), 'fixture.c', dependencies: desk_dep),
    suite: 'gui',
    kwargs: test_options,
  )
endforeach
