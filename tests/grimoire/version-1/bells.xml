<?xml version="1.0" encoding="UTF-8"?>
<rulebook version="1" id="bells" name="Bells" game="Any" credit="Heddle's tests" hides-numbers="false">
  <about>A system that uses every part of the format once.</about>

  <element id="treble" label="Treble" colour="#e0b040" texture="sparks">Wakes.</element>
  <element id="tenor" label="Tenor" colour="#5060b0" texture="waves">Lulls.</element>
  <choices id="methods" label="Methods" help="The order that the bells ring in.">
    <option id="rounds" label="Rounds" tone="good" outline="width 14 circle 50,50 50">Each in turn.</option>
    <option id="changes" label="Changes" outline="turn 45; width 12 loop 0,0 100,0 (100,100) 0,100; core line 30,50 70,50">Never the same twice.</option>
  </choices>
  <table id="reaches" label="Reach" help="How far a peal carries.">
    <bands label="Weight" unit="cwt" min="1" max="9" step="1"/>
    <column id="metres" label="Metres" unit="m" min="1" max="900" step="1"/>
    <row id="near" label="Near" tone="fair" up_to="4" metres="10"/>
    <row id="far" label="Far" metres="100"/>
  </table>

  <fields of="house"><number id="base" label="Base" min="0" max="9" default="2"/></fields>
  <fields of="caster" label="Ringer">
    <number id="ear" label="Ear" min="1" max="6" default="3" lever="raise" help="Dice to keep time with."/>
    <number id="wind" label="Wind" min="0" max="12" default="stamina" at-least="0" at-most="stamina" soft-max="true" snap="1" gauge="true"/>
    <set id="trained" label="Trained" from="methods" help="The methods learnt." lever="raise"/>
  </fields>
  <fields of="element"><number id="practice" label="Practice" min="0" max="3"/></fields>
  <fields of="weave">
    <choice id="method" label="Method" from="methods" default="rounds" lever="either"/>
    <number id="tower" label="Tower" min="1" max="3"/>
  </fields>
  <fields of="thread">
    <number id="pull" label="Pull" min="1" max="3" lever="lower">
      <meaning value="1">a chime</meaning>
      <meaning value="3" element="tenor" sense="mood">a knell</meaning>
    </number>
    <number id="touch" label="Touch" min="1" max="3"/>
  </fields>
  <fields of="scene" rare="true">
    <flag id="fog" label="Fog" default="false" lever="either"/>
    <number id="depth" label="Depth" min="0" max="1" step="0.5" unit="km" shown="scene.fog"/>
    <person id="rival" label="Rival" help="Who answers." shown="not scene.fog"/>
  </fields>
  <list id="muffles" of="weave" item="muffle" label="Muffles" item-label="Muffle" help="Each lightens the peal.">
    <number id="worth" label="Worth" min="0" max="2"/>
    <preset label="Leather" worth="1"/>
  </list>
  <list id="echoes" of="scene" item="echo" label="Echoes" item-label="Echo" weave-cost="weight">
    <number id="weight" label="Weight" min="0" max="6"/>
  </list>
  <allies label="Band" help="Each adds what they hit."/>

  <function id="half" of="x" label="half of {x}">ceil(x / 2)</function>
  <function id="order" of="x" label="the order for {x}" from="methods">if x > 2 then 'changes' else 'rounds'</function>
  <figure id="usual" label="Usual method" from="methods" help="What a band would choose.">order(cost)</figure>
  <figure id="stamina" label="Stamina" for="each caster">2 * me.ear</figure>
  <figure id="cost" label="Weight">max(1, sum(t in threads: t.pull) - sum(m in muffles: m.worth))</figure>
  <figure id="reach" label="Reach" unit="m" public="true" shown="not scene.fog">reaches[cost].metres</figure>
  <roll id="time" label="Time" for="each caster">pool(me.ear, 6, 4)</roll>
  <roll id="swing" label="Swing" help="One die.">dice(1, 6) - sum(e in echoes: e.weight)<story when="swing > 5">The rope flies.</story><story>The rope runs.</story></roll>
  <roll id="omen" label="Omen" when="scene.fog">percentile(1)</roll>
  <roll id="ringing" label="Ringing" aside="true">stacking_pool(cost, 10, 11)</roll>
  <outcome id="pure" label="Pure" success="true" tone="great" beside="pure" when="swing > house.base and time.hits + sum(a in allies: a.time.hits) >= 4"/>
  <outcome id="rung" label="Rung" success="true" when="swing > house.base">It is heard.</outcome>
  <outcome id="clash" label="Clash" tone="bad"/>
  <figure id="drain" label="Wind lost">if success or omen > 90 then half(cost) else cost</figure>

  <required for="t in threads" have="caster[t.element].practice" most="3">t.pull - 3</required>
  <blocker id="method" when="not has(caster.trained, weave.method)">Needs {weave.method}</blocker>
  <required id="hearing" label="Hearing" have="caster.ear" most="6">weave.tower</required>
  <blocker id="touch" for="t in threads" when="t.touch > caster.ear">{t.element} is too fine</blocker>
  <blocker id="winded" when="caster.wind = 0">Winded</blocker>
  <advice id="rival" when="present(scene.rival)">Expect {cost} {cost|answer|answers}.</advice>
  <carry field="caster.wind">caster.wind - drain</carry>
  <rest field="caster.wind"/>

  <plait strength="pull" skill="touch" area="tower" form="method" rings="reach" knots="muffles" thickness="t.pull / 3" size="cost / 6" strands="2" frayed="t.pull = 3" strained="cost > caster.wind" most-threads="2">
    <say when="t.pull = 3">{t.element}, flat out</say>
    <say>{t.element} {t.pull}</say>
  </plait>
  <panel place="first" label="The peal" why="cost" when="cost > 0" house-rule="base">
    <headline when="blocked" tone="bad">Silent</headline>
    <headline tone="good">{percent(chance(success))}</headline>
    <say label="Weight" when="cost > 1" tone="dim" why="cost">{working(cost)}</say>
    <heading><cell>Bell</cell><cell for="n in 1..1" when="cost > 0">Pull</cell></heading>
    <columns for="t in threads"><cell>{t.element}</cell><cell>{meaning(t.pull)}</cell></columns>
    <meter label="In fog" share="with(scene.fog = true: chance(success))"><cell>{signed(mean(drain))}</cell></meter>
    <chart of="drain" label="Wind" when="cost > 1" tone="if value > 2 then 'bad' else 'good'"/>
  </panel>

  <ruling label="Muffles" on="cost">A peal always weighs something.</ruling>
  <reference label="Ringing" summary="true">Roll a die over the base.</reference>
  <combination of="treble tenor" form="rounds" line="An alarm" suggested="true">It wakes the town.</combination>
  <lesson id="quiet" label="Quietly">
    <task>Bring the weight down to 1.</task>
    <hint>Pull less.</hint>
    <goal label="Weight 1">cost = 1</goal>
    <start><weave name="Peal"><thread element="treble" pull="3"/></weave></start>
    <solution><weave name="Peal"><thread element="treble" pull="1"/></weave></solution>
  </lesson>
  <example label="A plain peal">
    <caster name="Ringer" trained="rounds"/>
    <weave name="Peal"><thread element="tenor" pull="3"/></weave>
    <expect value="3">cost</expect>
    <expect value="0.6667" within="0.0001">chance(success)</expect>
    <expect value="0.3">mean(ringing.hits)</expect>
  </example>
  <example label="A clash" dice="1 2 3 1">
    <caster name="Ringer" trained="rounds"/>
    <weave name="Peal"><thread element="tenor" pull="3"/></weave>
    <expect value="3">drain</expect>
  </example>
  <casters><caster name="Ringer" trained="rounds changes"/></casters>
</rulebook>
