<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/systems">
    <file>order.txt</file>
    <file>one-power.xml</file>
    <file alias="one-power.heddle">grimoires/one-power.heddle</file>
    <file>hero.xml</file>
    <file alias="hero.heddle">grimoires/hero.heddle</file>
    <file>true-source.xml</file>
    <file alias="true-source.heddle">grimoires/true-source.heddle</file>
  </gresource>
</gresources>
