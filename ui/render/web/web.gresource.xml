<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/web">
    <file>web-page.css</file>
    <file>web-page.js</file>
  </gresource>
</gresources>
