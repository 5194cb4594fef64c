<tileset name="old" tilewidth="16" tileheight="16" margin="1">
 <image source="tiles.png" trans="ff00ff"/>
 <terraintypes><terrain name="a" tile="0"/><terrain name="b" tile="1"/></terraintypes>
 <tile id="0" terrain="0,1,,0"/>
 <tile id="1" class="Wet"><animation><frame tileid="0" duration="9"/></animation></tile>
 <wangsets><wangset name="w" tile="-1"><wangedgecolor color="#ff0000"/><wangcornercolor/>
  <wangtile tileid="1" wangid="0x10000101" hflip="1"/></wangset></wangsets>
</tileset>
