folder_files = [
  'pool_meter.c',
  'pool_row.c',
  'pool_survey.c',
  'pools_panel.c',
]
