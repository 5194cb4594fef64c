<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Kits" tilewidth="32" tileheight="64" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="16" height="64" source="door.png"/>
 </tile>
 <tile id="1">
  <image width="16" height="64" source="gate.png"/>
 </tile>
 <tile id="2">
  <image width="16" height="64" source="pillar.png"/>
 </tile>
 <tile id="3">
  <image width="16" height="24" source="switch-off.png"/>
 </tile>
 <tile id="4">
  <image width="16" height="24" source="switch-on.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="8" source="plate-up.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="8" source="plate-down.png"/>
 </tile>
 <tile id="7">
  <image width="16" height="16" source="spring.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="RepeatY" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="ladder.png"/>
 </tile>
 <tile id="9">
  <image width="16" height="16" source="plank.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="16" height="16" source="plank-cracked.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="32" height="32" source="sign.png"/>
 </tile>
 <tile id="12">
  <image width="32" height="48" source="warp-1.png"/>
  <animation>
   <frame tileid="12" duration="120"/>
   <frame tileid="13" duration="120"/>
   <frame tileid="14" duration="120"/>
   <frame tileid="15" duration="120"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="32" height="48" source="warp-2.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="48" source="warp-3.png"/>
 </tile>
 <tile id="15">
  <image width="32" height="48" source="warp-4.png"/>
 </tile>
 <tile id="16">
  <image width="16" height="16" source="key.png"/>
  <animation>
   <frame tileid="16" duration="1000"/>
   <frame tileid="17" duration="160"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="16" height="16" source="key-glint.png"/>
 </tile>
</tileset>
