translations = i18n.gettext('slipway', preset: 'glib')[0]
