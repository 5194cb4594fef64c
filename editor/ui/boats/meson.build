ui_sources += files(
  'card.c',
  'choice.c',
  'deck_drawing.c',
  'deck_view.c',
  'layout_actions.c',
  'layout_form.c',
  'layouts_panel.c',
  'pace_chart.c',
  'pace_panel.c',
  'range_overlay.c',
  'rider_palette.c',
  'row_overlay.c',
)
