# Compiled into the library, so that a game needs no data folder at run time.
builtin_resources = gnome.compile_resources(
  'builtin_resources',
  'builtin/builtin.gresource.xml',
  source_dir: 'builtin',
  c_name: 'slip_builtin',
  extra_args: ['--manual-register'],
)

desktop_file = files(application_id + '.desktop')

if get_option('editor')
  icon_folder = get_option('datadir') / 'icons' / 'hicolor'
  install_data('icons' / application_id + '.svg', install_dir: icon_folder / 'scalable' / 'apps')
  install_data(
    'icons' / application_id + '-symbolic.svg',
    install_dir: icon_folder / 'symbolic' / 'apps',
  )
  install_data(desktop_file, install_dir: get_option('datadir') / 'applications')
  install_subdir('example', install_dir: get_option('datadir') / 'slipway')
endif
