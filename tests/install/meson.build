installed_targets = [slipway_lib, core_lib, cli_program, player_program, translations]
if get_option('editor')
  installed_targets += [editor_program, desktop_files]
endif

install_tests = executable(
  'test-install',
  'main.c',
  'test_desktop.c',
  'test_library.c',
  'test_manual.c',
  'test_programs.c',
  c_args: [
    '-DSLIP_HAS_EDITOR=@0@'.format(get_option('editor').to_int()),
    '-DSLIP_LIBDIR="@0@"'.format(get_option('libdir')),
    '-DSLIP_PREFIX="@0@"'.format(get_option('prefix')),
  ],
  dependencies: support_dep,
)

# A library built with a sanitizer cannot be linked in the way that a game links it.
if not is_sanitized
  test('install', install_tests, depends: installed_targets, suite: 'install', kwargs: test_options)
endif
