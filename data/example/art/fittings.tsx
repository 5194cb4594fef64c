<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Fittings" tilewidth="16" tileheight="32" tilecount="8" columns="8">
 <image source="fittings.png" width="128" height="32"/>
 <tile id="0">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
</tileset>
