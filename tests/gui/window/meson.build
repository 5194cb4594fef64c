foreach name : ['first_level', 'nothing_lost', 'objects', 'picture', 'tiles', 'window', 'wires']
  test(
    'gui-' + name,
    executable('test-gui-' + name, 'test_@0@.c'.format(name), dependencies: desk_dep),
    depends: [editor_program],
    suite: 'gui',
    kwargs: test_options,
  )
endforeach
