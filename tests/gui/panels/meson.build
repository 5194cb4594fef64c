panel_tests = executable(
  'test-gui-panels',
  files(
    'fixture.c',
    'gestures.c',
    'main.c',
    'test_dialogs.c',
    'test_field_rows.c',
    'test_history.c',
    'test_inspector.c',
    'test_layers.c',
    'test_levels.c',
    'test_packs.c',
    'test_palettes.c',
    'test_problems.c',
    'test_sentences.c',
    'test_tileset_editor.c',
    'test_tour.c',
    'test_variables.c',
  ),
  dependencies: desk_dep,
)

foreach area : [
  'dialogs',
  'history',
  'inspector',
  'layers',
  'levels',
  'packs',
  'palettes',
  'problems',
  'rows',
  'sentences',
  'tileset-editor',
  'tour',
  'variables',
]
  test('gui-' + area, panel_tests, args: ['-p', '/' + area], suite: 'gui', kwargs: test_options)
endforeach
