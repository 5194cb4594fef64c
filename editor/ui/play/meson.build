folder_files = [
  'entity_card.c',
  'mishaps.c',
  'overlays.c',
  'own_window.c',
  'play_bar.c',
  'play_bar.ui',
  'play_pane.c',
  'play_view.c',
  'reach_overlay.c',
  'session.c',
  'timeline.c',
  'trail_overlay.c',
]
