folder_files = [
  'entity_card.c',
  'entity_card.ui',
  'mishaps.c',
  'overlays.c',
  'own_window.c',
  'play_pane.c',
  'play_pane.ui',
  'play_view.c',
  'reach_overlay.c',
  'session.c',
  'timeline.c',
  'trail_overlay.c',
]
