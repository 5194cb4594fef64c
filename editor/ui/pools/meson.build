folder_files = [
  'pool_row.c',
  'pool_row.ui',
  'pool_survey.c',
  'pools_panel.c',
  'pools_panel.ui',
]
