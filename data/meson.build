# Compiled into the library, so that a game needs no data folder at run time.
builtin_resources = gnome.compile_resources(
  'builtin_resources',
  'builtin/builtin.gresource.xml',
  source_dir: 'builtin',
  c_name: 'slip_builtin',
  extra_args: ['--manual-register'],
)

# A game that builds Slipway as part of itself installs none of these.
if not meson.is_subproject()
  install_subdir('example', install_dir: example_folder, strip_directory: true)
  install_subdir('schemas', install_dir: get_option('datadir') / 'slipway')
  subdir('man')
  if get_option('editor')
    subdir('desktop')
  endif
endif
