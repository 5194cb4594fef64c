<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Lighthouse" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="lighthouse.png" width="256" height="176"/>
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
 <tile id="2">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="Collision" value="ladder"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="Breaks" value="stand"/>
   <property name="Collision" value="one-way"/>
   <property name="Regrow" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="Collision" value="solid"/>
   <property name="Conveyor" type="float" value="-3"/>
  </properties>
  <animation>
   <frame tileid="12" duration="50"/>
   <frame tileid="13" duration="50"/>
   <frame tileid="14" duration="50"/>
   <frame tileid="15" duration="50"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="Collision" value="solid"/>
   <property name="Conveyor" type="float" value="-3"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="Collision" value="solid"/>
   <property name="Conveyor" type="float" value="-3"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="Collision" value="solid"/>
   <property name="Conveyor" type="float" value="-3"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="Bounce" type="float" value="11.5"/>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="18" duration="180"/>
   <frame tileid="19" duration="180"/>
   <frame tileid="20" duration="180"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="500"/>
   <frame tileid="24" duration="500"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
</tileset>
