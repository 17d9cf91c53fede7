<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.secondstory.SecondStory</id>
  <name>Second Story</name>
  <summary>Break in, rewire the building, and work with your earlier selves</summary>
  <developer_name>The Second Story developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A 2D stealth-puzzle game. Pounce through windows, rewire a building to trick its guards, and rewind to work
      beside your earlier selves. Death is sudden and costs seconds: the game autosaves silently.
    </p>
    <p>It has 24 missions with a story and a shop, a level editor, and a solver that checks your levels.</p>
  </description>
  <launchable type="desktop-id">games.secondstory.SecondStory.desktop</launchable>
  <provides>
    <binary>second-story</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
