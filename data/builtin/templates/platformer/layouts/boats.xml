<?xml version="1.0" encoding="UTF-8"?>
<BoatLayouts version="1">
  <Layout name="Empty" tag="Sloop"/>
  <Layout name="Drill" tag="Sloop">
    <Entity type="drill" x="6" y="-2.5"/>
  </Layout>
</BoatLayouts>
