<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.heddle.Heddle" path="/org/heddle/Heddle/">
    <key name="window-width" type="i">
      <range min="360" max="16384"/>
      <default>1360</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="300" max="16384"/>
      <default>860</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The addresses of the grimoires last opened, the latest first</summary>
    </key>
    <key name="viewpoints" type="a{ss}">
      <default>{}</default>
      <summary>The caster chosen in Casting as, by the address of the grimoire, the latest first</summary>
    </key>
    <key name="print-settings" type="a{sv}">
      <default>{}</default>
      <summary>The printer last used, and its settings</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="desktop"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'desktop'</default>
      <summary>Whether the window is light, dark or as the desktop prefers</summary>
    </key>
    <key name="lessons-done" type="as">
      <default>[]</default>
      <summary>The lessons that have been solved</summary>
    </key>
    <key name="first-lesson-offered" type="b">
      <default>false</default>
      <summary>Whether the first lesson has been offered</summary>
    </key>
  </schema>
</schemalist>
