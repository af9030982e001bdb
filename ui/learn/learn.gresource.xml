<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>combination-pane.ui</file>
    <file>combinations-page.ui</file>
    <file>fix-view.ui</file>
    <file>learn-view.ui</file>
    <file>lesson-bar.ui</file>
    <file>lessons-page.ui</file>
    <file>log-button.ui</file>
    <file>mixed-thread.ui</file>
    <file>mixing-bench.ui</file>
    <file>party-member.ui</file>
    <file>party-strip.ui</file>
    <file>roll-view.ui</file>
    <file>reference-page.ui</file>
    <file>story.ui</file>
    <file>welcome.ui</file>
    <file>why-view.ui</file>
    <file>learn.css</file>
  </gresource>
</gresources>
