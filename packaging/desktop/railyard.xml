<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-railyard+yaml">
    <comment>Railyard design</comment>
    <comment xml:lang="de">Railyard-Entwurf</comment>
    <comment xml:lang="zh_CN">Railyard 设计</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="railyard"/>
    <!-- Lighter than YAML's own, so that only the content makes a file a design. -->
    <glob pattern="*.yaml" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:512" value="wiring_rules: "/>
      <match type="string" offset="0:4096" value="tray_reach_m: "/>
      <match type="string" offset="0:2048" value="rail_groups:"/>
    </magic>
  </mime-type>
</mime-info>
