foreach program : ['slipway-cli', 'slipway-play'] + (get_option('editor') ? ['slipway'] : [])
  install_man(
    configure_file(
      input: program + '.1.in',
      output: program + '.1',
      configuration: {'VERSION': meson.project_version(), 'EXAMPLE_DIR': example_folder},
    ),
  )
endforeach
