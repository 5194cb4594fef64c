boat_tests = executable(
  'test-gui-boats',
  files('../panels/gestures.c', 'dock.c', 'main.c', 'test_case.c', 'test_editors.c'),
  dependencies: desk_dep,
)
foreach area : ['case', 'canvas', 'layouts', 'pace', 'looks']
  test('gui-boats-' + area, boat_tests, args: ['-p', '/' + area], suite: 'gui', kwargs: test_options)
endforeach
