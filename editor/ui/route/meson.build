ui_sources += files('route_bar.c', 'route_overlay.c')
