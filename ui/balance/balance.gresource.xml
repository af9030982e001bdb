<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>axis-box.ui</file>
    <file>balance-view.ui</file>
    <file>balance.css</file>
    <file>casters-page.ui</file>
    <file>chart-view.ui</file>
    <file>compare-page.ui</file>
    <file>dice-page.ui</file>
    <file>dice-row.ui</file>
    <file>endurance-page.ui</file>
    <file>impact-list.ui</file>
    <file>odds-page.ui</file>
    <file>own-dialog.ui</file>
    <file>rule-table.ui</file>
    <file>rules-page.ui</file>
    <file>sweep-page.ui</file>
    <file>worker.ui</file>
  </gresource>
</gresources>
