<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/slipway/Slipway/panels">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/slipway/Slipway/icons/scalable/actions">
    <file alias="slip-boats-symbolic.svg">icons/slip-boats-symbolic.svg</file>
    <file alias="slip-checkpoint-symbolic.svg">icons/slip-checkpoint-symbolic.svg</file>
    <file alias="slip-chunk-symbolic.svg">icons/slip-chunk-symbolic.svg</file>
    <file alias="slip-goal-symbolic.svg">icons/slip-goal-symbolic.svg</file>
    <file alias="slip-polygon-symbolic.svg">icons/slip-polygon-symbolic.svg</file>
    <file alias="slip-proven-symbolic.svg">icons/slip-proven-symbolic.svg</file>
    <file alias="slip-range-symbolic.svg">icons/slip-range-symbolic.svg</file>
    <file alias="slip-spawner-symbolic.svg">icons/slip-spawner-symbolic.svg</file>
    <file alias="slip-start-symbolic.svg">icons/slip-start-symbolic.svg</file>
    <file alias="slip-trigger-symbolic.svg">icons/slip-trigger-symbolic.svg</file>
    <file alias="slip-unproven-symbolic.svg">icons/slip-unproven-symbolic.svg</file>
    <file alias="slip-wave-symbolic.svg">icons/slip-wave-symbolic.svg</file>
  </gresource>
</gresources>
