foreach name : ['cache', 'fields', 'files', 'script', 'syntax']
  program = executable('test-base-' + name, 'test_@0@.c'.format(name), dependencies: support_dep)
  test('base-' + name, program, suite: 'base', kwargs: test_options)
endforeach
