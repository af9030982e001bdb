<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/systems">
    <file>order.txt</file>
    <file>one-power.xml</file>
    <file alias="one-power.heddle">grimoires/one-power.heddle</file>
  </gresource>
</gresources>
