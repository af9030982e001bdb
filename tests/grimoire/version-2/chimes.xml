<?xml version="1.0" encoding="UTF-8"?>
<rulebook version="1" id="chimes" name="Chimes">
  <element id="brass" label="Brass" colour="#d9a441" texture="bars"/>
  <fields of="thread"><number id="size" label="Size" min="1" max="3"/></fields>
  <fields of="weave"><text id="verse" label="Verse" default="Ding"/></fields>
  <table id="carries" label="How far it carries">
    <bands label="Cost"/>
    <column id="words" label="Heard" kind="text"/>
    <row id="near" label="Near" up_to="1" words="in the room"/>
    <row id="far" label="Far" words="across the valley"/>
  </table>
  <fields of="scene">
    <flag id="again" label="Strike twice" retry="Again?"/>
    <flag id="humming" label="Humming" condition="true"/>
  </fields>
  <hold field="scene.humming">true</hold>
  <list id="ringing" of="scene" item="ringing" label="Ringing" item-label="Chime">
    <number id="pitch" label="Pitch" min="1" max="8"/>
  </list>
  <figure id="cost" label="Cost">sum(t in threads: t.size)</figure>
  <figure id="drain" label="Drain">cost</figure>
  <roll id="strike" label="Strike">dice(1, 6)</roll>
  <outcome id="rings" label="Rings" success="true" when="strike > cost"/>
  <outcome id="dull" label="Dull"/>
  <drop for="chime in ringing" when="not success">chime.pitch</drop>
  <plait strength="size"/>
  <wording id="sound" of="t: threads">
    <say up_to="1">tinkling {t}</say>
    <say>booming {t}</say>
  </wording>
  <sentence>
    <clause id="shape" of="weave.shape"><say>{meaning(weave.shape)}</say></clause>
    <clause id="body" threads="woven" opening="of"><say>{sound(t)}</say></clause>
    <stop/>
    <name><say>{t} Peal</say></name>
  </sentence>
  <answer of="success"><say>{caster} must beat {cost} on a d6: {odds(chance(success))}.</say></answer>
  <term label="Peal" also="peal, peals">Every chime, struck in turn.</term>
  <ruling label="Cracked brass" on="cost" when="cost > 2">The largest chime still rings true.</ruling>
  <lesson id="dawn" label="Wake the town" riddle="true">
    <task>Ring something that everyone will hear.</task>
    <hint>Use the largest chime.</hint>
    <hint when="cost = 1">Only the cat stirs.</hint>
    <rule>Size carries.</rule>
    <goal label="It is heard">cost = 3</goal>
    <start><weave name="Dawn"/></start>
    <solution><weave name="Dawn"><thread element="brass" size="3"/></weave></solution>
  </lesson>
</rulebook>
