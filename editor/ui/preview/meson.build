ui_sources += files('preview_overlay.c', 'time_slider.c')
