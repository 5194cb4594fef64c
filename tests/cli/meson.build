cli_tests = executable(
  'test-cli',
  files('command.c', 'main.c', 'test_cases.c', 'test_commands.c', 'test_run.c'),
  dependencies: [support_dep, sim_dep],
)
test('cli', cli_tests, depends: cli_program, suite: 'cli', kwargs: test_options)
