<?xml version="1.0" encoding="UTF-8"?>
<BoatLayouts version="1">
  <Layout name="Empty" tag="Sloop"/>
  <Layout name="Coins" tag="Tug">
    <Entity type="coin" x="2.5" y="-3"/>
    <Entity type="coin" x="4.5" y="-5"/>
    <Entity type="coin" x="8.5" y="-3"/>
  </Layout>
  <Layout name="Drills" tag="Tug">
    <Entity type="drill" x="2.5" y="-2.5"/>
    <Entity type="drill" x="8.5" y="-2.5" left="false"/>
    <Entity type="coin" x="5" y="-5.5"/>
  </Layout>
  <Layout name="Spinners" tag="Sloop">
    <Entity type="spinner" x="5" y="-4.5"/>
    <Entity type="coin" x="5" y="-2.75"/>
  </Layout>
</BoatLayouts>
