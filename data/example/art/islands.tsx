<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Islands" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="islands.png" width="256" height="80"/>
 <tile id="12" probability="0.12">
  <animation>
   <frame tileid="12" duration="300"/>
   <frame tileid="13" duration="300"/>
   <frame tileid="14" duration="300"/>
   <frame tileid="15" duration="300"/>
  </animation>
 </tile>
 <tile id="28" probability="0.25"/>
 <wangsets>
  <wangset name="Islands" type="corner" tile="35">
   <wangcolor name="Sea" color="#1f4a6e" tile="35" probability="1"/>
   <wangcolor name="Sand" color="#ffdba0" tile="17" probability="1"/>
   <wangcolor name="Grass" color="#6e9c46" tile="23" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="6" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="7" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="9" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="10" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="11" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="21" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="23" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="24" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="25" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="26" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="27" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="39" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,3"/>
  </wangset>
 </wangsets>
</tileset>
