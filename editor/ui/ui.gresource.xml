<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/slipway/Slipway">
    <file>style.css</file>
    <file>style-dark.css</file>
    <file>commands/command_palette.ui</file>
    <file>play/play_bar.ui</file>
    <file>route/route_bar.ui</file>
    <file>preview/time_slider.ui</file>
    <file>window/header_bar.ui</file>
    <file>window/notice_bar.ui</file>
    <file>window/preferences.ui</file>
    <file>window/start_page.ui</file>
    <file>window/status_bar.ui</file>
    <file>window/tool_bar.ui</file>
    <file>window/workspace.ui</file>
  </gresource>
  <gresource prefix="/org/slipway/Slipway/icons/scalable/actions">
    <file alias="slip-boat-symbolic.svg">icons/slip-boat-symbolic.svg</file>
    <file alias="slip-brush-symbolic.svg">icons/slip-brush-symbolic.svg</file>
    <file alias="slip-collision-symbolic.svg">icons/slip-collision-symbolic.svg</file>
    <file alias="slip-ellipse-symbolic.svg">icons/slip-ellipse-symbolic.svg</file>
    <file alias="slip-entity-symbolic.svg">icons/slip-entity-symbolic.svg</file>
    <file alias="slip-eraser-symbolic.svg">icons/slip-eraser-symbolic.svg</file>
    <file alias="slip-fill-symbolic.svg">icons/slip-fill-symbolic.svg</file>
    <file alias="slip-grid-symbolic.svg">icons/slip-grid-symbolic.svg</file>
    <file alias="slip-jump-symbolic.svg">icons/slip-jump-symbolic.svg</file>
    <file alias="slip-path-symbolic.svg">icons/slip-path-symbolic.svg</file>
    <file alias="slip-place-symbolic.svg">icons/slip-place-symbolic.svg</file>
    <file alias="slip-pointer-symbolic.svg">icons/slip-pointer-symbolic.svg</file>
    <file alias="slip-pools-symbolic.svg">icons/slip-pools-symbolic.svg</file>
    <file alias="slip-random-symbolic.svg">icons/slip-random-symbolic.svg</file>
    <file alias="slip-rectangle-symbolic.svg">icons/slip-rectangle-symbolic.svg</file>
    <file alias="slip-route-symbolic.svg">icons/slip-route-symbolic.svg</file>
    <file alias="slip-select-rectangle-symbolic.svg">icons/slip-select-rectangle-symbolic.svg</file>
    <file alias="slip-select-same-symbolic.svg">icons/slip-select-same-symbolic.svg</file>
    <file alias="slip-shape-symbolic.svg">icons/slip-shape-symbolic.svg</file>
    <file alias="slip-snap-symbolic.svg">icons/slip-snap-symbolic.svg</file>
    <file alias="slip-terrain-symbolic.svg">icons/slip-terrain-symbolic.svg</file>
    <file alias="slip-wand-symbolic.svg">icons/slip-wand-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/slipway/Slipway/icons/scalable/apps">
    <file>org.slipway.Slipway.svg</file>
  </gresource>
</gresources>
