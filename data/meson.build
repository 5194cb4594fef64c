# Compiled into the library, so that a game needs no data folder at run time.
builtin_resources = gnome.compile_resources(
  'builtin_resources',
  'builtin/builtin.gresource.xml',
  source_dir: 'builtin',
  c_name: 'slip_builtin',
  extra_args: ['--manual-register'],
)
