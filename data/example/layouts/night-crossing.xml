<?xml version="1.0" encoding="UTF-8"?>
<BoatLayouts version="1">
  <Layout name="Cargo" tag="Barge">
    <Entity type="coin" x="3" y="-4"/>
    <Entity type="coin" x="5.5" y="-5"/>
    <Entity type="coin" x="7.5" y="-4"/>
  </Layout>
  <Layout name="Patrol" tag="Tug">
    <Entity type="drill" x="2.5" y="-2.5"/>
    <Entity type="drill" x="5.5" y="-4.5" left="false"/>
  </Layout>
  <Layout name="Saws" tag="Sloop">
    <Entity type="spinner" x="5" y="-4.5"/>
    <Entity type="drill" x="8" y="-2.5"/>
  </Layout>
  <Layout name="Stowaways" tag="Barge">
    <Entity type="drill" x="5.5" y="-4.5"/>
    <Entity type="drill" x="8.75" y="-2.5"/>
    <Entity type="coin" x="5.5" y="-6.5"/>
  </Layout>
  <Layout name="Gauntlet" tag="Sloop">
    <Entity type="spinner" x="5" y="-4.5"/>
    <Entity type="drill" x="3" y="-2.5" left="false"/>
    <Entity type="drill" x="8" y="-2.5"/>
  </Layout>
</BoatLayouts>
