ui_sources += files(
  'header_bar.c',
  'level_page.c',
  'notice_bar.c',
  'panel_list.c',
  'preferences.c',
  'saving.c',
  'start_page.c',
  'status_bar.c',
  'tabs.c',
  'tool_bar.c',
  'window.c',
  'workspace.c',
)
