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
    <file>realms.xml</file>
    <file alias="realms.heddle">grimoires/realms.heddle</file>
    <file>colour-form.xml</file>
    <file alias="colour-form.heddle">grimoires/colour-form.heddle</file>
  </gresource>
</gresources>
