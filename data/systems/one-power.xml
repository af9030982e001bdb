<?xml version="1.0" encoding="UTF-8"?>
<!-- The One Power for The Riddle of Steel. The rules are Raymond Caleatry's; the wording is Heddle's. -->
<rulebook version="1" id="one-power" name="One Power" game="The Riddle of Steel"
          credit="Raymond Caleatry’s Wheel of Time conversion">
  <about>Weave the Five Powers, link in circles, and risk stilling for more than you can hold.</about>

  <!-- The Five Powers -->

  <element id="air" label="Air" colour="#a9dcf5" texture="plain">
    Lifts, pushes and binds, and makes the frames that carry other Powers.
  </element>
  <element id="earth" label="Earth" colour="#62a84f" texture="bars">
    Finds, parts and reshapes stone and metal.
  </element>
  <element id="fire" label="Fire" colour="#ea5a2a" texture="dashes">
    Heats and cools, with a flame or without one.
  </element>
  <element id="spirit" label="Spirit" colour="#ecc964" texture="dots">
    Delves the living, guides other Powers, gives wards their wits and touches the Source itself.
  </element>
  <element id="water" label="Water" colour="#3d84e8" texture="waves">
    Senses and moves water, in a river, a cloud or a body.
  </element>

  <choices id="talents" label="Talents" help="A channeler’s fields of study. Strong weaves need theirs.">
    <option id="cloud-dancing" label="Cloud Dancing">Wind, rain, warmth and lightning.</option>
    <option id="conjunction" label="Conjunction">Bonds between people, and sensing others from afar.</option>
    <option id="earth-singing" label="Earth Singing">Finding ore, opening the ground and shaking it.</option>
    <option id="elementalism" label="Elementalism">Light, flame, moving water and hardened air.</option>
    <option id="healing" label="Healing">Mending body and mind, or harming them.</option>
    <option id="illusion" label="Illusion">Deceiving the senses and the mind.</option>
    <option id="travelling" label="Travelling">Crossing the world in a step. A lost talent.</option>
    <option id="warding" label="Warding">Guarding a person or place from spying and meddling.</option>
    <option id="balefire" label="Balefire">Burning a thing out of the past. A lost talent.</option>
  </choices>

  <choices id="sexes" label="Sex">
    <option id="female" label="Woman"/>
    <option id="male" label="Man"/>
  </choices>

  <table id="conditions" label="Exhaustion" help="As the pool runs down, every target number rises.">
    <bands label="Pool left, at most" unit="%" min="0" max="100"/>
    <column id="penalty" label="Penalty" min="0" max="20"/>
    <row id="unconscious" label="Unconscious" tone="grave" up_to="0" penalty="6"/>
    <row id="collapsed" label="Collapsed" tone="grave" up_to="10" penalty="6">Awake, but cannot walk.</row>
    <row id="exhausted" label="Exhausted" tone="bad" up_to="25" penalty="3"/>
    <row id="tired" label="Tired" tone="poor" up_to="50" penalty="2"/>
    <row id="strained" label="Strained" tone="fair" up_to="75" penalty="1"/>
    <row id="fresh" label="Fresh" penalty="0"/>
  </table>

  <!-- House rules -->

  <fields of="house">
    <flag id="overchannel_lends" label="Overchannelling tops up the pool" default="true"
          help="What an overchannel borrows joins the pool before the drain is taken."/>
    <flag id="circle_raises_power" label="Circles raise safe Power"
          help="The Draw that a circle lends also adds to what its leader can channel safely."/>
    <number id="talent_from" label="Talent needed from Power" min="1" max="43" default="4"
            help="Anyone may make a weaker weave, whatever its talent."/>
  </fields>

  <!-- The channeler -->

  <fields of="caster" label="Channeler">
    <choice id="sex" label="Sex" from="sexes" help="Sets Draw, the first affinity and who may lead a circle."/>
    <set id="talents" label="Talents" from="talents" lever="raise"
         help="Every channeler begins with one. More are a blessing."/>
    <number id="proficiency" label="Proficiency points" min="0" max="30"
            help="Those put into the Five Powers. Every 1.5 buys a skill point."/>
    <flag id="ties_off" label="Can tie off weaves" default="true" help="It must be learnt. Every Aes Sedai has."/>
  </fields>

  <fields of="caster" label="Attributes">
    <number id="st" label="Strength" min="1" max="10" default="4" help="ST. Feeds Draw."/>
    <number id="to" label="Toughness" min="1" max="10" default="4" help="TO. Feeds Power."/>
    <number id="en" label="Endurance" min="1" max="10" default="4" help="EN. Feeds Mental Endurance and Discipline."/>
    <number id="ht" label="Health" min="1" max="10" default="4" help="HT. Feeds Power."/>
    <number id="wp" label="Will Power" min="1" max="10" default="4" help="WP. Feeds Power, Discipline and Draw."/>
    <number id="wit" label="Wit" min="1" max="10" default="4" help="Feeds Form."/>
    <number id="ma" label="Mental Aptitude" min="1" max="10" default="4" help="MA. Feeds Mental Endurance."/>
    <number id="per" label="Perception" min="1" max="10" default="4" help="Per. Feeds Form."/>
  </fields>

  <fields of="caster" label="Derived attributes">
    <number id="power" label="Power" min="0" max="30" default="floor((me.to + me.ht + me.wp) / 2)"
            help="The strongest weave that is safe to make."/>
    <number id="form" label="Form" min="0" max="30" default="floor((me.wit + me.per) / 2)"
            help="The dice rolled to make a weave."/>
    <number id="mental_endurance" label="Mental Endurance" min="0" max="30" default="floor((me.ma + me.en) / 2)"
            help="Resists drain and, in a man, the madness."/>
    <number id="discipline" label="Discipline" min="0" max="30" default="floor((me.wp + me.en) / 2)"
            help="Resists a shield, and sets how many days a tied weave lasts."/>
    <number id="draw" label="Draw" min="0" max="30"
            default="floor((me.st + me.wp) / (if me.sex = 'male' then 2 else 3))"
            help="The dice rolled to overchannel, and what is lent to a circle."/>
  </fields>

  <fields of="caster" label="Condition">
    <number id="pool" label="Pool" min="0" max="60" default="me.weaving_pool" at-most="me.weaving_pool" gauge="true"
            lever="raise" help="What is left of the weaving pool. Drain lowers it and rest fills it."/>
    <flag id="shielded" label="Shielded" lever="lower" help="Held away from the Source by another’s weave."/>
    <flag id="stilled" label="Stilled" help="Cut off from the Source until Healed."/>
  </fields>

  <fields of="element">
    <number id="skill" label="Skill" min="1" max="5" lever="raise" help="The finest thread that can be woven.">
      <meaning value="1">simple and slow</meaning>
      <meaning value="2">nimble; joins Powers</meaning>
      <meaning value="3">swift and exact</meaning>
      <meaning value="4">fine as living cells</meaning>
      <meaning value="5">fine as molecules</meaning>
    </number>
    <flag id="affinity" label="Affinity" help="A weave that uses this Power costs 1 less."/>
  </fields>

  <!-- The weave -->

  <fields of="weave">
    <number id="area" label="Area" min="1" max="7" lever="lower" help="How much the weave covers. Adds to its Power.">
      <meaning value="1">one small object</meaning>
      <meaning value="2">a person</meaning>
      <meaning value="3">a small group</meaning>
      <meaning value="4">a common room</meaning>
      <meaning value="5">a town square</meaning>
      <meaning value="6">a hamlet</meaning>
      <meaning value="7">a small village</meaning>
    </number>
    <choice id="talent" label="Talent" from="talents" default="elementalism"
            help="The field of study that the weave belongs to."/>
    <flag id="opposed" label="Opposed" help="The scene’s opponent resists with Discipline, as against a shield."/>
  </fields>

  <!-- One strength can do several things. Each is a “sense”, and a thread's label shows the one picked. -->
  <fields of="thread">
    <number id="strength" label="Strength" min="1" max="7" lever="lower"
            help="The force in the thread. Adds to the weave’s Power.">
      <meaning element="air" value="1">lifts an apple</meaning>
      <meaning element="air" value="1" sense="frame">holds a flame</meaning>
      <meaning element="air" value="2">wields a sword</meaning>
      <meaning element="air" value="3">holds a person still</meaning>
      <meaning element="air" value="3" sense="parry">turns a blow</meaning>
      <meaning element="air" value="4">lifts a person</meaning>
      <meaning element="air" value="5">lifts a wagon</meaning>
      <meaning element="air" value="6">uproots trees</meaning>
      <meaning element="air" value="7">bursts a city gate</meaning>

      <meaning element="earth" value="1">knows ore by touch</meaning>
      <meaning element="earth" value="2" sense="shape">parts stone</meaning>
      <meaning element="earth" value="2" sense="seek">senses for 10 m</meaning>
      <meaning element="earth" value="3" sense="shape">shapes a trinket</meaning>
      <meaning element="earth" value="3" sense="seek">senses for 100 m</meaning>
      <meaning element="earth" value="4" sense="shape">shapes a sword</meaning>
      <meaning element="earth" value="4" sense="seek">senses for 1 km</meaning>
      <meaning element="earth" value="5" sense="shape">shapes a statue</meaning>
      <meaning element="earth" value="5" sense="seek">senses for 10 km</meaning>
      <meaning element="earth" value="6" sense="shape">shapes a monument</meaning>
      <meaning element="earth" value="6" sense="craft">makes a ter’angreal</meaning>
      <meaning element="earth" value="7" sense="craft">makes an angreal</meaning>
      <meaning element="earth" value="7" sense="seek">senses deep magma</meaning>

      <meaning element="fire" value="1" sense="flame">a candle</meaning>
      <meaning element="fire" value="1" sense="heat">±10 °C</meaning>
      <meaning element="fire" value="2" sense="flame">a hearth</meaning>
      <meaning element="fire" value="2" sense="heat">±20 °C</meaning>
      <meaning element="fire" value="3" sense="flame">a bonfire</meaning>
      <meaning element="fire" value="3" sense="heat">±30 °C</meaning>
      <meaning element="fire" value="4" sense="flame">a house ablaze</meaning>
      <meaning element="fire" value="4" sense="heat">±50 °C</meaning>
      <meaning element="fire" value="5" sense="flame">cuts metal</meaning>
      <meaning element="fire" value="5" sense="heat">±70 °C</meaning>
      <meaning element="fire" value="6" sense="flame">cuts rock</meaning>
      <meaning element="fire" value="6" sense="heat">±100 °C</meaning>
      <meaning element="fire" value="7" sense="flame">cuts diamond</meaning>
      <meaning element="fire" value="7" sense="heat">±150 °C</meaning>

      <meaning element="spirit" value="1" sense="delve">finds fresh wounds</meaning>
      <meaning element="spirit" value="1" sense="guide">guides the weave</meaning>
      <meaning element="spirit" value="2" sense="delve">finds old wounds</meaning>
      <meaning element="spirit" value="2" sense="guide">guides the weave</meaning>
      <meaning element="spirit" value="3" sense="delve">finds disease</meaning>
      <meaning element="spirit" value="3" sense="mind">sways the senses</meaning>
      <meaning element="spirit" value="3" sense="guide">guides the weave</meaning>
      <meaning element="spirit" value="4" sense="delve">finds poison</meaning>
      <meaning element="spirit" value="4" sense="trigger">a simple trigger</meaning>
      <meaning element="spirit" value="4" sense="source">touches the Source</meaning>
      <meaning element="spirit" value="5" sense="delve">finds ills of the mind</meaning>
      <meaning element="spirit" value="5" sense="trigger">a subtle trigger</meaning>
      <meaning element="spirit" value="5" sense="source">touches the Source</meaning>
      <meaning element="spirit" value="6" sense="delve">finds hidden weaves</meaning>
      <meaning element="spirit" value="6" sense="trigger">chooses and resets</meaning>
      <meaning element="spirit" value="6" sense="source">touches the Source</meaning>
      <meaning element="spirit" value="7">a mind of its own</meaning>

      <meaning element="water" value="1" sense="move">stirs a pool</meaning>
      <meaning element="water" value="1" sense="seek">finds open water</meaning>
      <meaning element="water" value="2" sense="move">carries flotsam</meaning>
      <meaning element="water" value="2" sense="seek">feels water move</meaning>
      <meaning element="water" value="3" sense="move">slows a small river</meaning>
      <meaning element="water" value="3" sense="seek">charts great currents</meaning>
      <meaning element="water" value="4" sense="move">turns a stream</meaning>
      <meaning element="water" value="4" sense="seek">feels a body’s flows</meaning>
      <meaning element="water" value="5" sense="move">parts a stream</meaning>
      <meaning element="water" value="5" sense="seek">feels damp in the air</meaning>
      <meaning element="water" value="6" sense="move">stops water dead</meaning>
      <meaning element="water" value="6" sense="whirl">a small whirlpool</meaning>
      <meaning element="water" value="7" sense="move">shifts the water table</meaning>
      <meaning element="water" value="7" sense="whirl">sinks a ship</meaning>
    </number>
    <number id="skill" label="Skill" min="1" max="5" lever="lower"
            help="How finely the thread is worked. It costs nothing, but the caster must have it.">
      <meaning value="1">simple and slow</meaning>
      <meaning value="2">nimble; joins Powers</meaning>
      <meaning value="3">swift and exact</meaning>
      <meaning value="4">fine as living cells</meaning>
      <meaning value="5">fine as molecules</meaning>
    </number>
  </fields>

  <plait strength="strength" skill="skill" area="area" frayed="t.skill > caster[t.element].skill"
         strained="overchannel > 0"/>

  <!-- The scene -->

  <fields of="scene">
    <person id="opponent" label="Opponent" help="Resists an opposed weave with Discipline."/>
  </fields>

  <list id="held" of="scene" item="held" label="Held weaves" item-label="Held weave" weave-cost="level"
        help="Each takes its Power, and 1 more, out of what the caster can draw on.">
    <number id="level" label="Power" min="1" max="42" lever="lower"/>
  </list>

  <allies label="Circle" help="Linked channelers lend their Draw and share the drain. The caster leads."/>

  <!-- Pools and exhaustion -->

  <function id="condition_at" of="left, whole" from="conditions" label="the condition with {left} left of {whole}">
    conditions[100 × left / max(1, whole)]
  </function>

  <figure id="weaving_pool" label="Weaving pool" for="each caster" public="true" help="The pool when fully rested.">
    me.power + me.draw
  </figure>
  <figure id="resistance_pool" label="Resistance pool" for="each caster" public="true"
          help="The dice rolled against drain.">
    me.mental_endurance + me.draw
  </figure>
  <figure id="condition" label="Condition" for="each caster" from="conditions">
    condition_at(me.pool, me.weaving_pool)
  </figure>
  <figure id="fatigue" label="Fatigue" for="each caster" public="true" help="Added to every target number.">
    me.condition.penalty
  </figure>

  <!-- The weave's Power, and whether it is more than the caster can hold -->

  <figure id="cost" label="Power level" help="How much of the One Power the weave takes.">
    weave.area + sum(t in threads: t.strength − caster[t.element].affinity)
  </figure>
  <figure id="lent" label="Lent by the circle">sum(a in allies: a.draw)</figure>
  <figure id="available" label="Power at hand">caster.pool + lent</figure>
  <figure id="holding" label="Held weaves">sum(h in held: h.level + 1)</figure>
  <figure id="load" label="Load" help="The new weave and all that are held.">cost + holding</figure>
  <figure id="safe" label="Safe Power">caster.power + (if house.circle_raises_power then lent else 0)</figure>
  <figure id="overchannel" label="Overchannel" public="true" help="How far the weave is beyond the caster.">
    max(0, cost − safe, load − available)
  </figure>
  <figure id="overchannel_target" label="Overchannel target">5 + overchannel + fatigue</figure>
  <figure id="target" label="Target number" for="each caster" public="true">max(2, cost + me.fatigue)</figure>
  <figure id="opposing_target" label="Opponent’s target">
    if present(scene.opponent) then max(2, cost + scene.opponent.fatigue) else 0
  </figure>
  <figure id="contested" label="Contested">weave.opposed and present(scene.opponent)</figure>
  <figure id="share" label="Share of the Power">ceil(cost / count(everyone))</figure>
  <figure id="tie_off_hours" label="Lasts when tied off" unit="hours" public="true">
    max(0, 24 × caster.discipline − cost)
  </figure>

  <!-- The cast. Typed dice are taken in this order. -->

  <roll id="overchannel_roll" label="Overchannel" when="overchannel > 0" help="Draw dice. One success is enough.">
    stacking_pool(caster.draw, 10, overchannel_target)
    <story when="botched">A botch: the Source is torn away.</story>
    <story when="not drawn">The Power slips away, and the weave with it.</story>
    <story>The extra Power comes.</story>
  </roll>
  <figure id="drawn" label="Enough Power drawn">overchannel = 0 or overchannel_roll.hits > 0</figure>
  <figure id="botched" label="Botched">
    not drawn and overchannel_roll.ones ≥ (if caster.draw = 1 then 1 else 2)
  </figure>

  <roll id="form_roll" label="Form" when="drawn" help="Form dice. One success makes the weave.">
    stacking_pool(caster.form, 10, target)
    <story when="form_roll.hits = 0">No success: the threads slide apart.</story>
    <story>{form_roll.hits} {form_roll.hits|success|successes}: the weave takes shape.</story>
  </roll>

  <roll id="opposing_roll" label="Opponent’s Discipline" when="contested and form_roll.hits > 0"
        help="The opponent wins a tie.">
    stacking_pool(if contested then scene.opponent.discipline else 0, 10, opposing_target)
    <story when="opposing_roll.hits ≥ form_roll.hits">
      {opposing_roll.hits} against {form_roll.hits}: {scene.opponent} throws it off.
    </story>
    <story>{opposing_roll.hits} against {form_roll.hits}: {scene.opponent} is overcome.</story>
  </roll>

  <roll id="resistance_roll" label="Resistance" for="each caster" help="Each success takes 1 off the drain.">
    stacking_pool(me.resistance_pool, 10, me.target)
    <story>
      {me.resistance_roll.hits} {me.resistance_roll.hits|success|successes} against {share}: drain {me.drain},
      leaving {me} {me.condition_after}.
    </story>
  </roll>

  <outcome id="stilled" label="Stilled" tone="grave" when="botched">Cut off from the Source until Healed.</outcome>
  <outcome id="overchannel_failed" label="Overchannel fails" tone="poor" when="not drawn">
    The weave is lost, and still drains.
  </outcome>
  <outcome id="failed" label="Fails" when="form_roll.hits = 0">The weave does not form, and still drains.</outcome>
  <outcome id="resisted" label="Resisted" tone="fair" when="opposing_roll.hits ≥ form_roll.hits">
    The weave forms, but the opponent throws it off.
  </outcome>
  <outcome id="success" label="Woven" success="true">The weave does what it was meant to.</outcome>

  <!-- What it leaves behind -->

  <figure id="drain" label="Drain" for="each caster" help="What the cast takes from the pool, woven or not.">
    max(0, share − me.resistance_roll.hits)
  </figure>
  <figure id="borrowed" label="Borrowed">if house.overchannel_lends then max(0, cost − available) else 0</figure>
  <figure id="top_up" label="Top-up">if borrowed > 0 and drawn then borrowed else 0</figure>
  <figure id="pool_after" label="Pool afterwards" for="each caster" public="true">
    clamp(me.pool + (if me.leads then top_up else 0) − me.drain, 0, me.pool)
  </figure>
  <figure id="condition_after" label="Condition afterwards" for="each caster" from="conditions">
    condition_at(me.pool_after, me.weaving_pool)
  </figure>

  <carry field="caster.pool">pool_after</carry>
  <carry field="caster.stilled">caster.stilled or botched</carry>
  <carry field="ally.pool">me.pool_after</carry>
  <rest field="caster.pool"/>

  <!-- What stops a cast -->

  <figure id="men" label="Men in the circle">sum(p in everyone: p.sex = 'male')</figure>
  <figure id="women" label="Women in the circle">count(everyone) − men</figure>
  <figure id="linked" label="Linked">count(allies) > 0</figure>
  <figure id="needs_talent" label="Needs its talent">cost ≥ house.talent_from</figure>
  <figure id="has_talent" label="Has its talent">has(caster.talents, weave.talent)</figure>

  <required for="t in threads" have="caster[t.element].skill" most="5">t.skill</required>

  <blocker id="stilled" when="caster.stilled">{caster} is stilled</blocker>
  <blocker id="shielded" when="caster.shielded">{caster} is shielded</blocker>
  <blocker id="unconscious" when="caster.pool = 0">{caster} is unconscious</blocker>
  <blocker id="talent" when="needs_talent and not has_talent">Needs the {weave.talent} talent</blocker>
  <blocker id="skill" for="t in threads" when="t.skill > caster[t.element].skill">
    Needs {t.element} skill {t.skill}
  </blocker>
  <blocker id="circle" when="linked and men > 0 and caster.sex ≠ 'male'">A man must lead a circle with men in it</blocker>
  <blocker id="circle" when="linked and women &lt; 2 × men">A circle needs two women for each man</blocker>
  <blocker id="circle" when="women > 13 and men = 0">More than 13 women need a man to link</blocker>
  <blocker id="circle" for="a in allies" when="a.shielded or a.stilled or a.pool = 0">
    {a} cannot reach the Source to link
  </blocker>

  <!-- The four cards -->

  <figure id="next_condition" label="Next condition" from="conditions">
    if condition = 'fresh' then 'strained' else if condition = 'strained' then 'tired'
    else if condition = 'tired' then 'exhausted' else if condition = 'exhausted' then 'collapsed' else 'unconscious'
  </figure>
  <figure id="worsens" label="Chance of tiring">chance(condition_after ≠ condition)</figure>

  <panel place="cost">
    <headline tone="if overchannel > 0 then 'poor' else 'plain'">Power {cost}</headline>
    <say>{working(cost)}</say>
  </panel>

  <panel place="required">
    <say label="Talent" when="needs_talent" tone="if has_talent then 'dim' else 'bad'" why="needs_talent">
      {weave.talent}
    </say>
    <say label="Talent" when="not needs_talent" tone="dim" why="needs_talent">None below Power {house.talent_from}</say>
  </panel>

  <panel place="drain">
    <chart of="drain" tone="condition_at(clamp(caster.pool + borrowed − value, 0, caster.pool), weaving_pool)"/>
    <say when="worsens > 0 and next_condition ≠ 'unconscious'" why="pool_after">
      {percent(worsens)} to end {next_condition} or worse
    </say>
    <say when="worsens > 0 and next_condition = 'unconscious'" why="pool_after">{percent(worsens)} to pass out</say>
    <say when="worsens = 0" why="pool_after">Stays {condition}, whatever the dice</say>
  </panel>

  <panel place="success">
    <say when="overchannel > 0" tone="poor" why="overchannel">
      Overchannel by {overchannel}: {caster.draw}d10, one die at {overchannel_target} or more
    </say>
    <say why="target">Form: {caster.form}d10, one die at {target} or more</say>
    <say when="contested" why="opposing_roll">
      Must beat {scene.opponent}’s {scene.opponent.discipline}d10 at {opposing_target} or more
    </say>
  </panel>

  <!--MORE-->

  <casters>
    <caster name="Sister" power="7" form="5" mental_endurance="4" discipline="5" draw="3" proficiency="8"
            talents="elementalism">
      <element id="air" skill="3" affinity="true"/>
      <element id="fire" skill="2"/>
      <element id="spirit" skill="3"/>
      <element id="water" skill="2"/>
    </caster>
  </casters>
</rulebook>
