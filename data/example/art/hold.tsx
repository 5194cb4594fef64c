<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Hold" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="hold.png" width="256" height="96"/>
 <tile id="5">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="6">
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
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="400"/>
   <frame tileid="24" duration="400"/>
   <frame tileid="25" duration="400"/>
   <frame tileid="26" duration="400"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="27" duration="300"/>
   <frame tileid="28" duration="300"/>
   <frame tileid="29" duration="300"/>
   <frame tileid="30" duration="300"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="Collision" value="water"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="Breaks" value="shot"/>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
</tileset>
