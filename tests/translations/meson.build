languages_dep = declare_dependency(
  link_with: static_library('test-languages', 'languages.c', dependencies: support_dep),
  dependencies: support_dep,
)
test(
  'translations',
  executable('test-translations', 'test_translations.c', dependencies: languages_dep),
  depends: [cli_program, translations],
  suite: 'translations',
  kwargs: test_options,
)
