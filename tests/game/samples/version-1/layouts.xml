<?xml version="1.0" encoding="UTF-8"?>
<BoatLayouts version="1">
  <Layout name="Empty" tag="Boat"/>
  <Layout name="Crabs" tag="Boat">
    <Entity type="crab" x="1" y="-1.5"/>
    <Entity type="crab" x="3.5" y="-1.5" left="false" speed="4"/>
  </Layout>
</BoatLayouts>
