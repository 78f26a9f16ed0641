<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sundrift.Sundrift</id>
  <name>Sundrift</name>
  <summary>Race the clock through fifteen landscapes</summary>
  <summary xml:lang="es">Corre contra el reloj por quince paisajes</summary>
  <summary xml:lang="it">Corri contro il tempo attraverso quindici paesaggi</summary>
  <developer_name>The Sundrift contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Sundrift is an arcade road racer in pseudo-3D. The car accelerates by itself, so left and right are all you need,
      until a bend wants a drift. It runs without a graphics card.
    </p>
    <ul>
      <li>A forking tour of fifteen stages, with five endings</li>
      <li>Races, three cups, time trials against ghosts, and pursuits</li>
      <li>Split screen for up to four</li>
      <li>A track editor, which also imports real roads from GPS files</li>
    </ul>
  </description>
  <launchable type="desktop-id">sundrift.desktop</launchable>
  <provides>
    <binary>sundrift</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-30"/>
  </releases>
</component>
