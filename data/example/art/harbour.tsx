<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Harbour" tilewidth="16" tileheight="16" tilecount="480" columns="16">
 <image source="harbour.png" width="256" height="480"/>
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
 <tile id="4">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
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
 <tile id="21">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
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
 <tile id="31">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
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
 <tile id="47">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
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
 <tile id="63">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="87" probability="0.25">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="95" probability="0.25">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="96" probability="0.1">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="97" probability="0.015">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="Collision" value="slope-up"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="Collision" value="slope-down"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="104" probability="0.1">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="105" probability="0.015">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="Collision" value="slope-up"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="Collision" value="slope-down"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="Collision" value="one-way"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="128" duration="130"/>
   <frame tileid="129" duration="130"/>
   <frame tileid="130" duration="130"/>
   <frame tileid="131" duration="130"/>
   <frame tileid="132" duration="130"/>
   <frame tileid="133" duration="130"/>
   <frame tileid="134" duration="130"/>
   <frame tileid="135" duration="130"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
  <animation>
   <frame tileid="136" duration="260"/>
   <frame tileid="137" duration="260"/>
   <frame tileid="138" duration="260"/>
   <frame tileid="139" duration="260"/>
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="Collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="170"/>
   <frame tileid="184" duration="170"/>
   <frame tileid="185" duration="170"/>
   <frame tileid="186" duration="170"/>
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="160"/>
   <frame tileid="188" duration="160"/>
   <frame tileid="189" duration="160"/>
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="Collision" value="solid"/>
  </properties>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="140"/>
   <frame tileid="450" duration="140"/>
   <frame tileid="452" duration="140"/>
   <frame tileid="454" duration="140"/>
  </animation>
 </tile>
 <tile id="449">
  <animation>
   <frame tileid="449" duration="140"/>
   <frame tileid="451" duration="140"/>
   <frame tileid="453" duration="140"/>
   <frame tileid="455" duration="140"/>
  </animation>
 </tile>
 <tile id="456">
  <animation>
   <frame tileid="456" duration="140"/>
   <frame tileid="458" duration="140"/>
   <frame tileid="460" duration="140"/>
   <frame tileid="462" duration="140"/>
  </animation>
 </tile>
 <tile id="457">
  <animation>
   <frame tileid="457" duration="140"/>
   <frame tileid="459" duration="140"/>
   <frame tileid="461" duration="140"/>
   <frame tileid="463" duration="140"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="140"/>
   <frame tileid="466" duration="140"/>
   <frame tileid="468" duration="140"/>
   <frame tileid="470" duration="140"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="140"/>
   <frame tileid="467" duration="140"/>
   <frame tileid="469" duration="140"/>
   <frame tileid="471" duration="140"/>
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="140"/>
   <frame tileid="474" duration="140"/>
   <frame tileid="476" duration="140"/>
   <frame tileid="478" duration="140"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Quay" type="mixed" tile="1">
   <wangcolor name="Quay" color="#bf9f9b" tile="1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="23" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="32" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="51" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="55" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="64" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="65" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="66" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="70" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="71" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="80" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="82" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="84" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="85" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="86" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="87" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="96" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Grass" type="mixed" tile="9">
   <wangcolor name="Grass" color="#6e9c46" tile="9" probability="1"/>
   <wangtile tileid="8" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="13" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="43" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="45" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="47" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="56" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="59" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="60" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="63" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="73" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="74" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="76" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="78" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="79" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="92" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="93" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="95" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Timber" type="edge" tile="161">
   <wangcolor name="Timber" color="#a8623f" tile="161" probability="1"/>
   <wangtile tileid="144" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="145" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="147" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="161" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="162" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="177" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="179" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="192" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
