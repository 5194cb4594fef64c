# What the desktop needs to show Slipway, and to open its files.
desktop_files = []
foreach file : [
  ['.desktop', 'desktop', 'applications'],
  ['.Player.desktop', 'desktop', 'applications'],
  ['.metainfo.xml', 'xml', 'metainfo'],
  ['.xml', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: application_id + file[0] + '.in',
    output: application_id + file[0],
    type: file[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / file[2],
  )
endforeach

icon_folder = get_option('datadir') / 'icons' / 'hicolor'
install_data('../icons' / application_id + '.svg', install_dir: icon_folder / 'scalable' / 'apps')
install_data(
  '../icons' / application_id + '-symbolic.svg',
  install_dir: icon_folder / 'symbolic' / 'apps',
)

gnome.post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
