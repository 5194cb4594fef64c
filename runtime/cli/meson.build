cli_program = executable(
  'slipway-cli',
  files(
    'check_command.c',
    'convert_command.c',
    'levels.c',
    'main.c',
    'new_command.c',
    'options.c',
    'output.c',
    'pack_command.c',
    'run_command.c',
    'run_report.c',
    'tiled_project_command.c',
    'verify_command.c',
  ),
  dependencies: runtime_dep,
  install: true,
)
