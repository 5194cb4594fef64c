<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>entities.json</file>
    <file>kits/1-key-and-door.tmx</file>
    <file>kits/2-switch.tmx</file>
    <file>kits/3-pressure-plate.tmx</file>
    <file>kits/4-spring.tmx</file>
    <file>kits/5-ladder.tmx</file>
    <file>kits/6-crumbling-bridge.tmx</file>
    <file>kits/7-sign.tmx</file>
    <file>kits/8-warp-pair.tmx</file>
    <file>kits/9-boss-arena.tmx</file>
    <file>kits/art/door.png</file>
    <file>kits/art/gate.png</file>
    <file>kits/art/key-glint.png</file>
    <file>kits/art/key.png</file>
    <file>kits/art/kits.tsx</file>
    <file>kits/art/ladder.png</file>
    <file>kits/art/latch.wav</file>
    <file>kits/art/pillar.png</file>
    <file>kits/art/plank-cracked.png</file>
    <file>kits/art/plank.png</file>
    <file>kits/art/plate-down.png</file>
    <file>kits/art/plate-up.png</file>
    <file>kits/art/sign.png</file>
    <file>kits/art/spring.png</file>
    <file>kits/art/switch-off.png</file>
    <file>kits/art/switch-on.png</file>
    <file>kits/art/warp-1.png</file>
    <file>kits/art/warp-2.png</file>
    <file>kits/art/warp-3.png</file>
    <file>kits/art/warp-4.png</file>
    <file>kits/art/warp.wav</file>
    <file>sounds/bell.wav</file>
    <file>sounds/boom.wav</file>
    <file>sounds/clank.wav</file>
    <file>sounds/coin.wav</file>
    <file>sounds/crunch.wav</file>
    <file>sounds/fanfare.wav</file>
    <file>sounds/grow.wav</file>
    <file>sounds/hurt.wav</file>
    <file>sounds/jump.wav</file>
    <file>sounds/lament.wav</file>
    <file>sounds/land.wav</file>
    <file>sounds/launch.wav</file>
    <file>sounds/pickup.wav</file>
    <file>sounds/shot.wav</file>
    <file>sounds/shrink.wav</file>
    <file>sounds/sink.wav</file>
    <file>sounds/zap.wav</file>
    <file>sprites/bomb.png</file>
    <file>sprites/brute-shot.png</file>
    <file>sprites/brute.png</file>
    <file>sprites/bullet.png</file>
    <file>sprites/chaser.png</file>
    <file>sprites/coin.png</file>
    <file>sprites/crate.png</file>
    <file>sprites/drill.png</file>
    <file>sprites/explorer.png</file>
    <file>sprites/explosion.png</file>
    <file>sprites/follower.png</file>
    <file>sprites/health.png</file>
    <file>sprites/hopper.png</file>
    <file>sprites/hud.png</file>
    <file>sprites/iron-crab.png</file>
    <file>sprites/lancer-shot.png</file>
    <file>sprites/lancer.png</file>
    <file>sprites/missile-refill.png</file>
    <file>sprites/missile.png</file>
    <file>sprites/mushroom.png</file>
    <file>sprites/player.png</file>
    <file>sprites/scout-shot.png</file>
    <file>sprites/scout.png</file>
    <file>sprites/ship.png</file>
    <file>sprites/spinner.png</file>
    <file>sprites/storm-cloud.png</file>
    <file>sprites/wake.png</file>
    <file>sprites/warden-shot.png</file>
    <file>sprites/warden.png</file>
    <file>templates/platformer/entities.json</file>
    <file>templates/platformer/layouts/boats.xml</file>
    <file>templates/platformer/levels/level-1.tmx</file>
    <file>templates/platformer/pools.json</file>
    <file>templates/platformer/slipway.json</file>
    <file>templates/shooter/entities.json</file>
    <file>templates/shooter/levels/level-1.tmx</file>
    <file>templates/shooter/pools.json</file>
    <file>templates/shooter/slipway.json</file>
    <file>templates/shooter/waves/first.json</file>
    <file>templates/shooter/waves/second.json</file>
    <!-- The templates share the example's art. -->
    <file alias="templates/platformer/art/clouds.png">../example/art/clouds.png</file>
    <file alias="templates/platformer/art/harbour.png">../example/art/harbour.png</file>
    <file alias="templates/platformer/art/harbour.tsx">../example/art/harbour.tsx</file>
    <file alias="templates/platformer/art/hills.png">../example/art/hills.png</file>
    <file alias="templates/platformer/art/sky.png">../example/art/sky.png</file>
    <file alias="templates/platformer/art/sun.png">../example/art/sun.png</file>
    <file alias="templates/platformer/art/town.png">../example/art/town.png</file>
    <file alias="templates/shooter/art/islands.png">../example/art/islands.png</file>
    <file alias="templates/shooter/art/islands.tsx">../example/art/islands.tsx</file>
  </gresource>
</gresources>
