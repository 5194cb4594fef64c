test(
  'gui-german',
  executable('test-gui-german', 'test_german.c', dependencies: [desk_dep, languages_dep]),
  depends: translations,
  suite: 'gui',
  kwargs: test_options,
)
