<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.railyard.Railyard</id>
  <name>Railyard</name>
  <summary>Design and check the network fabric of a GPU cluster</summary>
  <summary xml:lang="de">Die Netzwerk-Fabric eines GPU-Clusters entwerfen und prüfen</summary>
  <summary xml:lang="zh-CN">设计并检查 GPU 集群的网络</summary>
  <description>
    <p>
      Draw racks, scalable units and rail groups, and Railyard generates the leaf and spine wiring, a cable schedule with
      routed lengths, labels and a bill of materials. It shows miswired rails and what is left after failures, and
      compares ibnetdiscover or LLDP output with the plan to list the repairs.
    </p>
  </description>
  <launchable type="desktop-id">railyard.desktop</launchable>
  <provides>
    <binary>railyard</binary>
    <binary>railyard-cli</binary>
    <mediatype>application/x-railyard+yaml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
