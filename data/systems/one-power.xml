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
    <bands label="Pool left" unit="%" min="0" max="100"/>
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
    <number id="st" label="Strength" min="1" max="10" default="4" help="Feeds Draw."/>
    <number id="to" label="Toughness" min="1" max="10" default="4" help="Feeds Power."/>
    <number id="en" label="Endurance" min="1" max="10" default="4" help="Feeds Mental Endurance and Discipline."/>
    <number id="ht" label="Health" min="1" max="10" default="4" help="Feeds Power."/>
    <number id="wp" label="Will Power" min="1" max="10" default="4" help="Feeds Power, Discipline and Draw."/>
    <number id="wit" label="Wit" min="1" max="10" default="4" help="Feeds Form."/>
    <number id="ma" label="Mental Aptitude" min="1" max="10" default="4" help="Feeds Mental Endurance."/>
    <number id="per" label="Perception" min="1" max="10" default="4" help="Feeds Form."/>
  </fields>

  <fields of="caster" label="Derived attributes">
    <number id="power" label="Power" min="0" max="30" default="floor((me.to + me.ht + me.wp) / 2)"
            help="The strongest weave that is safe to make."/>
    <number id="form" label="Form" min="0" max="30" default="floor((me.wit + me.per) / 2)"
            lever="raise" help="The dice rolled to make a weave."/>
    <number id="mental_endurance" label="Mental Endurance" min="0" max="30" default="floor((me.ma + me.en) / 2)"
            help="Resists drain and, in a man, the madness."/>
    <number id="discipline" label="Discipline" min="0" max="30" default="floor((me.wp + me.en) / 2)"
            help="Resists a shield, and sets how many days a tied weave lasts."/>
    <number id="draw" label="Draw" min="0" max="30"
            default="floor((me.st + me.wp) / (if me.sex = 'male' then 2 else 3))"
            help="The dice rolled to overchannel, and what is lent to a circle."/>
  </fields>

  <fields of="caster" label="Condition">
    <number id="pool" label="Pool" condition="true" min="0" max="60" default="me.weaving_pool" at-most="me.weaving_pool" soft-max="true"
            gauge="true" lever="raise" help="What is left of the weaving pool. Drain lowers it and rest fills it."/>
    <flag id="shielded" label="Shielded" condition="true" lever="lower" help="Held away from the Source by another’s weave."/>
    <flag id="stilled" label="Stilled" condition="true" help="Cut off from the Source until Healed."/>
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
      <meaning element="air" value="1" sense="lift">lifts an apple</meaning>
      <meaning element="air" value="1" sense="frame">holds a flame</meaning>
      <meaning element="air" value="1" sense="conduit">carries other Powers</meaning>
      <meaning element="air" value="1" sense="sound">moves air and sound</meaning>
      <meaning element="air" value="2">wields a sword</meaning>
      <meaning element="air" value="3" sense="bind">holds a person still</meaning>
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

  <function id="condition_at" of="left, whole" from="conditions" label="the condition at {left} out of {whole}">
    conditions[100 × left / max(1, whole)]
  </function>

  <figure id="weaving_pool" label="Weaving pool" for="each caster" public="true" help="The pool when fully rested.">
    me.power + me.draw
  </figure>
  <figure id="resistance_pool" label="Resistance pool" for="each caster" public="true"
          help="The dice rolled against drain.">
    me.mental_endurance + me.draw
  </figure>
  <figure id="condition" label="Condition" for="each caster" from="conditions"
          help="How tired the caster is, judged by what is left of the pool.">
    condition_at(me.pool, me.weaving_pool)
  </figure>
  <figure id="fatigue" label="Fatigue" for="each caster" public="true" help="Added to every target number.">
    me.condition.penalty
  </figure>

  <!-- The weave's Power, and whether it is more than the caster can hold -->

  <figure id="cost" label="Power" help="How much of the One Power the weave takes.">
    weave.area + sum(t in threads: t.strength − caster[t.element].affinity)
  </figure>
  <figure id="lent" label="Lent by the circle">sum(a in allies: a.draw)</figure>
  <figure id="available" label="Power at hand">caster.pool + lent</figure>
  <figure id="holding" label="Held weaves">sum(h in held: h.level + 1)</figure>
  <figure id="load" label="Load" help="The new weave and all that are held.">cost + holding</figure>
  <figure id="safe" label="Safe Power" help="A stronger weave than this must be overchannelled.">
    if house.circle_raises_power then caster.power + lent else caster.power
  </figure>
  <figure id="overchannel" label="Overchannel" public="true" help="How far the weave is beyond the caster.">
    max(0, cost − safe, load − available)
  </figure>
  <figure id="overchannel_target" label="Overchannel target">5 + overchannel + fatigue</figure>
  <figure id="target" label="Target number" for="each caster" public="true"
          help="A die succeeds when it shows this or more.">
    max(2, cost + me.fatigue)
  </figure>
  <figure id="strongest_held" label="Strongest held weave">max(h in held: h.level)</figure>
  <figure id="endangers" label="A held weave is at stake"
          help="With too much to hold, a failed overchannel drops the strongest weave.">
    load > available and strongest_held > cost
  </figure>
  <figure id="fits_after_drop" label="Fits once that weave has fallen">
    cost ≤ safe and load − strongest_held − 1 ≤ available
  </figure>
  <figure id="advantage" label="Advantage in Power"
          help="The caster’s Power and all that the circle lends, against the opponent’s Power.">
    if present(scene.opponent) then caster.power + lent − scene.opponent.power else 0
  </figure>
  <figure id="opposing_target" label="Opponent’s target">
    if present(scene.opponent) then max(2, cost + scene.opponent.fatigue + advantage) else 0
  </figure>
  <figure id="contested" label="Contested">weave.opposed and present(scene.opponent)</figure>
  <figure id="share" label="Share of the Power"
          help="A circle splits the Power evenly, and each member resists one share.">
    ceil(cost / count(everyone))
  </figure>
  <figure id="tie_off_hours" label="Lasts when tied off" unit="hours" public="true">
    max(0, 24 × caster.discipline − cost)
  </figure>

  <!-- The cast. Typed dice are taken in this order. -->

  <roll id="overchannel_roll" label="Overchannel roll" when="overchannel > 0"
        help="Draw dice. One success is enough.">
    stacking_pool(caster.draw, 10, overchannel_target)
    <story when="botched">A botch: the Source is torn away.</story>
    <story when="dropped and goes_on">The Power slips, and the strongest held weave falls. The new one now fits.</story>
    <story when="dropped">The Power slips: the strongest held weave falls, and the new one is still too much.</story>
    <story when="not drawn">The Power slips away, and the weave with it.</story>
    <story>The extra Power comes.</story>
  </roll>
  <figure id="drawn" label="Enough Power drawn">if overchannel > 0 then overchannel_roll.hits > 0 else true</figure>
  <figure id="botched" label="Botched">
    not drawn and (overchannel_roll.ones ≥ 2 or caster.draw = 1 and overchannel_roll.ones = 1)
  </figure>

  <figure id="dropped" label="A held weave falls" public="true" shown="holding > 0">
    endangers and not drawn and not botched
  </figure>
  <figure id="goes_on" label="The cast goes on">drawn or dropped and fits_after_drop</figure>

  <roll id="form_roll" label="Form" when="goes_on" help="Form dice. One success makes the weave.">
    stacking_pool(caster.form, 10, target)
    <story when="form_roll.hits = 0">No success: the threads slide apart.</story>
    <story>{form_roll.hits} {form_roll.hits|success|successes}: the weave takes shape.</story>
  </roll>

  <roll id="opposing_roll" label="Opponent’s Discipline" when="contested and form_roll.hits > 0"
        help="The opponent wins a tie.">
    stacking_pool(scene.opponent.discipline, 10, opposing_target)
    <story when="opposing_roll.hits ≥ form_roll.hits">
      {opposing_roll.hits} against {form_roll.hits}: {scene.opponent} throws it off.
    </story>
    <story>{opposing_roll.hits} against {form_roll.hits}: {scene.opponent} is overcome.</story>
  </roll>

  <roll id="resistance_roll" label="Resistance" for="each caster" help="Each success takes 1 off the drain.">
    stacking_pool(me.resistance_pool, 10, me.target)
    <story when="me.resistance_roll.hits = 0">
      No success: the full drain of {share}. {me} is {me.condition_after}.
    </story>
    <story>
      {me.resistance_roll.hits} {me.resistance_roll.hits|success|successes}: drain falls from {share} to {me.drain}.
      {me} is {me.condition_after}.
    </story>
  </roll>

  <outcome id="stilled" label="Stilled" tone="grave" when="botched">Cut off from the Source until Healed.</outcome>
  <outcome id="overchannel_failed" label="Overchannel fails" tone="poor" when="not goes_on">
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

  <!-- What a weave achieves, for Balance. -->
  <figure id="might" label="Might" worth="extent" help="The strength of the strongest thread. A failure has none.">
    if success then max(t in threads: t.strength) else 0
  </figure>
  <figure id="spread" label="Area covered" worth="extent" help="A failure covers none.">
    if success then weave.area else 0
  </figure>

  <carry field="caster.pool">pool_after</carry>
  <carry field="caster.stilled">caster.stilled or botched</carry>
  <carry field="ally.pool">me.pool_after</carry>
  <drop for="h in held" when="dropped">h.level</drop>
  <rest field="caster.pool"/>

  <!-- What stops a cast -->

  <figure id="men" label="Men in the circle">sum(p in everyone: p.sex = 'male')</figure>
  <figure id="women" label="Women in the circle">count(everyone) − men</figure>
  <figure id="linked" label="Linked">count(allies) > 0</figure>
  <figure id="needs_talent" label="Needs its talent"
          help="Anyone can make a weak weave. A stronger one needs its talent.">
    cost ≥ house.talent_from
  </figure>
  <figure id="has_talent" label="Has its talent">has(caster.talents, weave.talent)</figure>

  <figure id="skilled" label="Skilled enough" help="No thread can be finer than the caster’s skill in its Power.">
    all(t in threads: t.skill ≤ caster[t.element].skill)
  </figure>

  <required for="t in threads" have="caster[t.element].skill" most="5">t.skill</required>

  <blocker id="stilled" when="caster.stilled">{caster} is stilled</blocker>
  <blocker id="shielded" when="caster.shielded">{caster} is shielded</blocker>
  <blocker id="unconscious" when="caster.pool = 0">{caster} is unconscious</blocker>
  <blocker id="talent" when="needs_talent and not has_talent">Needs the {weave.talent} talent</blocker>
  <blocker id="skill" for="t in threads" when="t.skill > caster[t.element].skill">
    Needs {t.element} skill {t.skill}
  </blocker>
  <blocker id="circle" when="linked and men > 0 and caster.sex ≠ 'male'">
    A man must lead a circle with men in it
  </blocker>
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

  <panel place="required" why="skilled">
    <headline when="count(threads) > 0 and needs_talent and not has_talent" tone="bad">Not met</headline>
    <say label="Talent" when="needs_talent" tone="if has_talent then 'dim' else 'bad'" why="needs_talent">
      {weave.talent}
    </say>
    <say label="Talent" when="not needs_talent" tone="dim" why="needs_talent">Not needed</say>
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
    <say label="A held weave falls" when="endangers" tone="bad" why="dropped">{percent(chance(dropped))}</say>
    <say when="overchannel > 0" tone="poor" why="overchannel">
      Overchannel by {overchannel}: {caster.draw}d10, one die at {overchannel_target} or more
    </say>
    <say why="target">Form: {caster.form}d10, one die at {target} or more</say>
    <say when="contested" why="opposing_roll">
      Must beat {scene.opponent}’s {scene.opponent.discipline}d10 at {opposing_target} or more
    </say>
  </panel>

  <!-- Under the cards -->

  <figure id="spare" label="Power to spare" help="What is left to draw on with this weave and all that are held.">
    available − load
  </figure>
  <figure id="tie_off_days" label="Whole days tied off">floor(tie_off_hours / 24)</figure>

  <panel place="first" label="Holding weaves" when="holding > 0" why="spare">
    <headline when="spare &lt; 0" tone="poor">{0 − spare} short</headline>
    <headline>{spare} to spare</headline>
    <say why="load">This weave {cost} + held {holding}, out of {available}</say>
    <say when="endangers" why="dropped">A failed overchannel drops the strongest held weave.</say>
    <say when="overchannel > 0 and not endangers" why="overchannel">A failed overchannel loses the new weave.</say>
  </panel>

  <panel place="first" label="Circle" when="linked" why="lent">
    <headline>{count(everyone)} linked</headline>
    <say label="Power at hand" why="available">{caster.pool} + {lent} lent</say>
    <say label="Drain to resist" why="share">{share} each</say>
    <say label="Safe Power" why="safe">{safe}</say>
    <say label="Opponent’s target" when="contested" why="advantage">{signed(lent)} for the circle</say>
  </panel>

  <panel place="more" label="Condition afterwards" why="pool_after" when="not blocked">
    <headline>Pool {mean(pool_after)}</headline>
    <meter for="c in conditions" when="chance(condition_after = c) > 0" label="{c}" tone="c"
           share="chance(condition_after = c)">
      <cell>{percent(chance(condition_after = c))}</cell>
    </meter>
    <say label="Could still hold this weave">
      {percent(chance(pool_after + lent ≥ load − (if dropped then strongest_held + 1 else 0)))}
    </say>
  </panel>

  <panel place="more" label="Threads" when="count(threads) > 0">
    <say for="t in threads" label="{t} skill {t.skill}">{meaning(t.skill)}</say>
  </panel>

  <panel place="more" label="Tied off" why="tie_off_hours" when="count(threads) > 0">
    <headline when="not caster.ties_off" tone="dim">Not learnt</headline>
    <headline when="tie_off_hours = 0" tone="dim">Unravels at once</headline>
    <headline when="tie_off_days = 0">{tie_off_hours} h</headline>
    <headline>{tie_off_days} {tie_off_days|day|days} {tie_off_hours − 24 × tie_off_days} h</headline>
    <say>Tying off takes a round, and the weave then stands without being held.</say>
  </panel>

  <!-- In the editors -->

  <figure id="skill_points" label="Skill points">ceil(caster.proficiency / 1.5)</figure>
  <figure id="points_spent" label="Skill points spent" help="Each Power begins at skill 1 for nothing.">
    sum(e in elements: caster[e].skill − 1)
  </figure>
  <figure id="first_affinity" label="Has a first affinity">
    caster['spirit'].affinity
    or (if caster.sex = 'male' then caster['earth'].affinity or caster['fire'].affinity
        else caster['air'].affinity or caster['water'].affinity)
  </figure>

  <panel place="caster" label="Derived attributes">
    <say label="Power">{caster.power}</say>
    <say label="Form">{caster.form}</say>
    <say label="Mental Endurance">{caster.mental_endurance}</say>
    <say label="Discipline">{caster.discipline}</say>
    <say label="Draw">{caster.draw}</say>
  </panel>

  <panel place="caster" label="Pools">
    <say label="Weaving pool" why="weaving_pool">{weaving_pool}</say>
    <say label="Resistance pool" why="resistance_pool">{resistance_pool}d10</say>
    <say label="Condition" when="fatigue = 0" tone="condition" why="fatigue">{condition}</say>
    <say label="Condition" when="fatigue > 0" tone="condition" why="fatigue">
      {condition}, targets {signed(fatigue)}
    </say>
  </panel>

  <panel place="caster" label="Skill points" why="points_spent">
    <headline when="caster.proficiency = 0">{points_spent} spent</headline>
    <headline tone="if points_spent > skill_points then 'bad' else 'plain'">{points_spent} of {skill_points}</headline>
    <say when="points_spent > skill_points" why="skill_points">
      These skills take {floor(1.5 × (points_spent − 1)) + 1} proficiency points.
    </say>
    <say when="not first_affinity and caster.sex = 'female'" tone="fair">
      A woman’s first affinity is Air, Water or Spirit.
    </say>
    <say when="not first_affinity and caster.sex = 'male'" tone="fair">
      A man’s first affinity is Earth, Fire or Spirit.
    </say>
    <say when="count(caster.talents) = 0" tone="fair">Every channeler begins with a talent.</say>
  </panel>

  <panel place="scene" label="What linking does" when="linked" why="safe" house-rule="circle_raises_power">
    <say when="not house.circle_raises_power">
      A circle shares the drain and deepens the pool, but safe Power stays {safe}. A house rule changes that.
    </say>
    <say when="house.circle_raises_power">
      A circle shares the drain, deepens the pool and, by house rule, raises safe Power to {safe}.
    </say>
  </panel>

  <!-- On handouts -->

  <panel place="handout" label="Roll">
    <say label="A held weave falls" when="endangers" why="dropped">{percent(chance(dropped))}</say>
    <say label="Overchannel" when="overchannel > 0" why="overchannel">
      {caster.draw}d10 at {overchannel_target}; a botch stills
    </say>
    <say label="Form" why="target">{caster.form}d10 at {target}, one success</say>
    <say label="Opposed" when="weave.opposed">
      Discipline at {cost + caster.power + lent} − their Power; beat its successes
    </say>
    <say label="Resist" why="drain">{resistance_pool}d10 at {target}; drain {share} − successes</say>
  </panel>

  <panel place="veiled" label="Cost">
    <headline when="overchannel > 0" tone="poor">Too much</headline>
    <headline when="3 × cost ≤ safe">A trickle</headline>
    <headline when="3 × cost ≤ 2 × safe">A stream</headline>
    <headline>A flood</headline>
    <say when="overchannel > 0" tone="poor">More than you can safely hold: you risk being stilled.</say>
    <say when="endangers" tone="bad">A weave that you hold may fall.</say>
  </panel>
  <panel place="veiled" label="Drain" when="not blocked">
    <headline when="mean(drain) ≤ 0.1 × weaving_pool" tone="good">Slight</headline>
    <headline when="mean(drain) ≤ 0.25 × weaving_pool" tone="fair">Tiring</headline>
    <headline when="mean(drain) ≤ 0.5 × weaving_pool" tone="poor">Taxing</headline>
    <headline tone="bad">Crushing</headline>
  </panel>
  <panel place="veiled" label="Success">
    <headline when="blocked" tone="dim">Out of reach</headline>
    <headline when="chance(success) ≥ 0.95" tone="great">Near certain</headline>
    <headline when="chance(success) ≥ 0.7" tone="good">Likely</headline>
    <headline when="chance(success) ≥ 0.4" tone="fair">Uncertain</headline>
    <headline tone="bad">Unlikely</headline>
  </panel>

  <!-- What “Why?” opens with -->

  <answer of="cost">
    <say when="sum(t in threads: caster[t.element].affinity) = 0">
      This weave takes Power {cost}: {weave.area} to cover {meaning(weave.area)}, and {sum(t in threads: t.strength)}
      for the strength of its {count(threads)|thread|threads}.
    </say>
    <say when="sum(t in threads: caster[t.element].affinity) > 0">
      This weave takes Power {cost}: {weave.area} to cover {meaning(weave.area)} and {sum(t in threads: t.strength)} for
      the strength of its {count(threads)|thread|threads}, less {sum(t in threads: caster[t.element].affinity)} for
      {caster}’s affinity.
    </say>
    <say when="overchannel = 0">{caster} can safely channel up to {safe}.</say>
    <say when="cost > safe">{caster} can safely channel only {safe}, and must overchannel for the rest.</say>
    <say when="overchannel > 0 and cost ≤ safe">
      With only {max(0, available − holding)} left to draw on, {caster} must overchannel.
    </say>
  </answer>
  <answer of="skilled">
    <say when="all(t in threads: t.skill = 1)">Anyone can weave {count(threads)|a thread|threads} this simple.</say>
    <say when="skilled and any(t in threads: t.skill > 1)">
      {caster} is skilled enough for it: no thread needs more than skill {max(t in threads: t.skill)}.
    </say>
    <say for="t in threads" when="t.skill > caster[t.element].skill">
      The {t} needs skill {t.skill}, and {caster} has only {caster[t.element].skill}.
    </say>
    <say when="needs_talent and has_talent">
      A weave this strong also takes the {weave.talent} talent, which {caster} has.
    </say>
    <say when="needs_talent and not has_talent">
      A weave this strong takes the {weave.talent} talent, which {caster} lacks.
    </say>
  </answer>
  <answer of="needs_talent">
    <say when="needs_talent">
      From Power {house.talent_from} up a weave needs its talent, so this one needs {weave.talent}.
    </say>
    <say when="not needs_talent">
      Below Power {house.talent_from} a weave needs no talent, and this one is only {cost}.
    </say>
  </answer>
  <answer of="drain">
    <say when="mean(drain) ≥ 0.5">
      {caster} loses about {mean(drain)} from a pool of {caster.pool}, whether the weave works or not.
    </say>
    <say when="mean(drain) &lt; 0.5">{caster} will hardly feel it.</say>
    <say when="linked">The circle splits the Power {count(everyone)} ways.</say>
    <say>
      The drain starts at {share}, and {caster} rolls {resistance_pool}d10 to resist: each die that shows {target} or
      more takes 1 off.
    </say>
  </answer>
  <answer of="pool_after">
    <say>{caster} starts with a pool of {caster.pool} and ends with about {mean(pool_after)}.</say>
    <say when="worsens > 0">That is {next_condition} or worse {odds(worsens)}.</say>
  </answer>
  <answer of="success">
    <say when="overchannel = 0 and not contested">
      {caster} rolls {caster.form}d10 and needs just one of them to show {target} or more: that happens
      {odds(chance(success))}.
    </say>
    <say when="overchannel > 0 or contested">{caster} brings it off {odds(chance(success))}.</say>
    <say when="overchannel > 0">
      It is more than {caster} can safely hold, so first one of {caster.draw}d10 must show {overchannel_target} or more.
    </say>
    <say when="overchannel > 0 or contested">
      To form the weave, one of {caster.form}d10 must show {target} or more.
    </say>
    <say when="contested">
      Then {scene.opponent} fights back with {scene.opponent.discipline}d10, needing {opposing_target} or more, and wins
      a tie.
    </say>
    <say when="target > 10">A die can get that high because a 10 is rolled again and added.</say>
  </answer>
  <answer of="target">
    <say when="fatigue = 0 and cost ≥ 2">A die must show {target} or more, because that is the weave’s Power.</say>
    <say when="fatigue > 0">
      A die must show {target} or more: {cost} for the weave’s Power, and {fatigue} because {caster} is {condition}.
    </say>
    <say when="fatigue = 0 and cost &lt; 2">
      A die must show 2 or more: however slight the weave, a 1 always misses.
    </say>
  </answer>
  <answer of="overchannel">
    <say when="overchannel = 0">{caster} can hold this weave safely.</say>
    <say when="overchannel > 0">
      This is {overchannel} more than {caster} can safely hold. One of {caster.draw}d10 must show {overchannel_target}
      or more, and {caster} is stilled {odds(chance(botched))}.
    </say>
  </answer>
  <answer of="dropped">
    <say when="endangers">
      {caster} is holding too much. If the overchannel fails, the strongest held weave falls: that happens
      {odds(chance(dropped))}.
    </say>
  </answer>
  <answer of="opposing_roll">
    <say when="contested">
      {scene.opponent} rolls {scene.opponent.discipline}d10, needing {opposing_target} or more, and throws the weave off
      with as many successes as {caster} has.
    </say>
  </answer>

  <!-- Words that explain themselves -->

  <term label="Stacking tens" also="d10, stacking">
    A die that shows 10 is rolled again and added, as often as it shows 10. That is how a ten-sided die can reach a
    target of 12.
  </term>
  <term label="Power">
    How much of the One Power a weave takes: its area plus its threads’ strengths. A channeler’s own Power is the most
    that is safe.
  </term>
  <term label="Overchannel" also="overchannel, overchannelling, overchannelled">
    To draw more than is safe, or more than is left. It takes a roll of its own, and a botch stills.
  </term>
  <term label="Drain" also="drain">What a cast takes out of the pool, whether it works or not.</term>
  <term label="Pool" also="pool">
    What a channeler has left to draw on. The lower it runs, the higher every target number.
  </term>
  <term label="Stilled" also="stilled, stills">Cut off from the Source until Healed.</term>
  <term label="Affinity" also="affinity">
    A knack for one of the Powers, which makes every weave that uses it a little cheaper.
  </term>

  <!-- Advice never stops a cast -->

  <advice id="unknown" when="not known and weaves_known > 0 and count(threads) > 0">
    {caster} has not learnt this weave.
  </advice>
  <advice id="crude" when="count(threads) > 1 and all(t in threads: t.skill = 1)">
    Joining Powers usually takes skill 2 in one of the threads.
  </advice>
  <advice id="ward" when="weave.talent = 'warding' and not weave.opposed">
    A ward cannot overlap another, hold one or lie inside one.
  </advice>
  <advice id="lost" when="weave.talent = 'travelling' or weave.talent = 'balefire'">
    {weave.talent} is a lost talent: few alive could teach it.
  </advice>
  <advice id="unopposed" when="weave.opposed and not contested">
    Nobody resists. Choose an opponent in the scene to see the real odds.
  </advice>

  <!-- What a weave does, in words -->

  <figure id="brief" label="Told in a breath" help="Whether the area still fits into the weave’s first sentence.">
    weave.talent = 'elementalism' and count(threads) = 2 and all(t in threads: t.role = 'woven')
    and has(threads, 'fire') and threads['air'].strength = 1
  </figure>

  <wording id="stuff" of="t: threads">
    <say element="air" up_to="1" sense="lift">Air light enough to lift an apple</say>
    <say element="air" up_to="1" sense="frame">Air just firm enough to hold a flame</say>
    <say element="air" up_to="1" sense="conduit">Air that carries other Powers</say>
    <say element="air" up_to="1" sense="sound">Air that carries breeze and sound</say>
    <say element="air" up_to="2">Air firm enough to wield a sword</say>
    <say element="air" up_to="3" sense="bind">Air that holds a person still</say>
    <say element="air" up_to="3" sense="parry">Air hard enough to turn a blow</say>
    <say element="air" up_to="4">Air strong enough to lift a person</say>
    <say element="air" up_to="5">Air strong enough to lift a wagon</say>
    <say element="air" up_to="6">Air that uproots trees</say>
    <say element="air">Air that can burst a city gate</say>

    <say element="earth" up_to="1">Earth that knows ore by touch</say>
    <say element="earth" up_to="2" sense="shape">Earth that parts stone</say>
    <say element="earth" up_to="2" sense="seek">Earth that senses the ground close by</say>
    <say element="earth" up_to="3" sense="shape">Earth that can shape a trinket</say>
    <say element="earth" up_to="3" sense="seek">Earth that senses the ground a bowshot away</say>
    <say element="earth" up_to="4" sense="shape">Earth that can shape a sword</say>
    <say element="earth" up_to="4" sense="seek">Earth that senses the ground across a valley</say>
    <say element="earth" up_to="5" sense="shape">Earth that can shape a statue</say>
    <say element="earth" up_to="5" sense="seek">Earth that senses the ground to the horizon</say>
    <say element="earth" up_to="6" sense="shape">Earth that can raise a monument</say>
    <say element="earth" up_to="6" sense="craft">Earth that can make a ter’angreal</say>
    <say element="earth" sense="craft">Earth that can make an angreal</say>
    <say element="earth" sense="seek">Earth that reaches the deep magma</say>

    <say element="fire" up_to="1" sense="flame">flame as gentle as a candle’s</say>
    <say element="fire" up_to="1" sense="heat">Fire that warms or cools a little</say>
    <say element="fire" up_to="2" sense="flame">flame as hot as a hearth</say>
    <say element="fire" up_to="2" sense="heat">Fire that brings summer heat or frost</say>
    <say element="fire" up_to="3" sense="flame">flame as hot as a bonfire</say>
    <say element="fire" up_to="3" sense="heat">Fire that brings sweltering heat or hard frost</say>
    <say element="fire" up_to="4" sense="flame">flame as fierce as a house ablaze</say>
    <say element="fire" up_to="4" sense="heat">Fire that scalds or numbs</say>
    <say element="fire" up_to="5" sense="flame">flame that cuts metal</say>
    <say element="fire" up_to="5" sense="heat">Fire that blisters or freezes skin</say>
    <say element="fire" up_to="6" sense="flame">flame that cuts rock</say>
    <say element="fire" up_to="6" sense="heat">Fire that boils or freezes in an instant</say>
    <say element="fire" sense="flame">flame that cuts diamond</say>
    <say element="fire" sense="heat">Fire that brings oven heat or killing cold</say>

    <say element="spirit" up_to="1" sense="delve">Spirit that finds fresh wounds</say>
    <say element="spirit" up_to="1" sense="guide">gently guiding Spirit</say>
    <say element="spirit" up_to="2" sense="delve">Spirit that finds old wounds</say>
    <say element="spirit" up_to="2" sense="guide">Spirit that keeps a steady course</say>
    <say element="spirit" up_to="3" sense="delve">Spirit that finds disease</say>
    <say element="spirit" up_to="3" sense="mind">Spirit that sways the senses</say>
    <say element="spirit" up_to="3" sense="guide">Spirit that finds its way unerringly</say>
    <say element="spirit" up_to="4" sense="delve">Spirit that finds poison</say>
    <say element="spirit" up_to="4" sense="trigger">Spirit that watches for a simple sign</say>
    <say element="spirit" up_to="4" sense="source">Spirit that brushes the Source</say>
    <say element="spirit" up_to="5" sense="delve">Spirit that finds ills of the mind</say>
    <say element="spirit" up_to="5" sense="trigger">Spirit that watches for a subtle sign</say>
    <say element="spirit" up_to="5" sense="source">Spirit that touches the Source</say>
    <say element="spirit" up_to="6" sense="delve">Spirit that finds hidden weaves</say>
    <say element="spirit" up_to="6" sense="trigger">Spirit that knows friend from foe and never tires</say>
    <say element="spirit" up_to="6" sense="source">Spirit that grips the Source</say>
    <say element="spirit">Spirit with a mind of its own</say>

    <say element="water" up_to="1" sense="move">Water that stirs a pool</say>
    <say element="water" up_to="1" sense="seek">Water that finds pools and streams</say>
    <say element="water" up_to="2" sense="move">Water that carries flotsam</say>
    <say element="water" up_to="2" sense="seek">Water that feels every ripple</say>
    <say element="water" up_to="3" sense="move">Water that slows a small river</say>
    <say element="water" up_to="3" sense="seek">Water that charts great currents</say>
    <say element="water" up_to="4" sense="move">Water that turns a stream</say>
    <say element="water" up_to="4" sense="seek">Water that follows the blood</say>
    <say element="water" up_to="5" sense="move">Water that parts a stream</say>
    <say element="water" up_to="5" sense="seek">Water that feels the damp in the air</say>
    <say element="water" up_to="6" sense="move">Water that stops a flood dead</say>
    <say element="water" up_to="6" sense="whirl">Water that spins a small whirlpool</say>
    <say element="water" sense="move">Water that shifts the water table</say>
    <say element="water" sense="whirl">Water that can drag down a ship</say>
  </wording>

  <sentence>
    <clause id="shape" of="weave.shape">
      <say shape="ring" talent="elementalism balefire">a ball</say>
      <say shape="ring">a web</say>
      <say>{meaning(weave.shape)}</say>
    </clause>
    <clause id="lead" threads="lead" opening="of"><say>{stuff(t)}</say></clause>
    <clause id="hollow">
      <say when="not any(t in threads: t.role = 'woven' or t.role = 'core')">, hollow inside</say>
    </clause>
    <clause id="heart" threads="core" opening="with a core of">
      <say when="not any(u in threads: u.role = 'woven')">{stuff(t)}</say>
    </clause>
    <clause id="carrier" threads="woven">
      <say element="air" up_to="1" sense="frame">, held by a wisp of Air</say>
      <say element="air" up_to="1" sense="conduit">, carried along a thread of Air</say>
      <say element="spirit" up_to="1" sense="guide">, guided by a touch of Spirit</say>
      <say element="spirit" up_to="2" sense="guide">, guided steadily by Spirit</say>
      <say element="spirit" up_to="3" sense="guide">, guided unerringly by Spirit</say>
    </clause>
    <clause id="woven" threads="woven" opening=", woven with"><say>{stuff(t)}</say></clause>
    <clause id="core" threads="core" opening=", around a core of"><say>{stuff(t)}</say></clause>
    <clause id="sheath" threads="sheath" opening=", sheathed in"><say>{stuff(t)}</say></clause>
    <clause id="size" of="weave.area">
      <say up_to="1" when="brief">, just big enough for a small object</say>
      <say up_to="2" when="brief">, the size of a person</say>
      <say up_to="3" when="brief">, wide enough for a small group</say>
      <say up_to="4" when="brief">, wide enough to fill a common room</say>
      <say up_to="5" when="brief">, as wide as a town square</say>
      <say up_to="6" when="brief">, spread over a whole hamlet</say>
      <say when="brief">, spread over a small village</say>
    </clause>
    <stop/>
    <clause id="cover" of="weave.area">
      <say up_to="1" when="not brief">It covers just a small object</say>
      <say up_to="2" when="not brief">It is the size of a person</say>
      <say up_to="3" when="not brief">It covers a small group</say>
      <say up_to="4" when="not brief">It fills a common room</say>
      <say up_to="5" when="not brief">It covers a town square</say>
      <say up_to="6" when="not brief">It covers a whole hamlet</say>
      <say when="not brief">It covers a small village</say>
    </clause>
    <clause id="purpose" of="weave.talent">
      <say talent="cloud-dancing">and works on the weather</say>
      <say talent="conjunction">and reaches out to another being</say>
      <say talent="earth-singing">and works on ground and stone</say>
      <say talent="healing">and works within the living</say>
      <say talent="illusion">and deceives the senses</say>
      <say talent="travelling">and opens a way across the world</say>
      <say talent="warding">and stands as a ward</say>
      <say talent="balefire">and burns its target out of the past</say>
    </clause>
    <stop/>
    <clause id="opposed" of="weave.opposed"><say when="weave.opposed">Its target may resist.</say></clause>
    <clause id="trigger" threads="trigger">
      <say>It waits on a trigger of {stuff(t)}: when {cue(t)}, {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}, until {cue(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}; then {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}.</say>
    </clause>
    <name>
      <say when="any(u in threads: u.role = 'trigger')">Snare of {t}</say>
      <say talent="warding">Ward of {t}</say>
      <say shape="ring" talent="elementalism balefire">Ball of {t}</say>
      <say shape="ring">Web of {t}</say>
    </name>
  </sentence>

  <!-- Rulings: where the write-up is silent, or says two things -->

  <ruling label="The lowest target" on="target opposing_target" when="cost + fatigue &lt; 2 or contested and opposing_target = 2">
    A target number under 2 counts as 2.
  </ruling>
  <ruling label="Fatigue in a circle" on="fatigue condition" when="linked">
    Fatigue comes from a channeler’s own pool before the cast. What a circle lends does not ease it.
  </ruling>
  <ruling label="Every cast drains" on="drain resistance_roll">
    Resistance is rolled however the cast ends: woven, failed, resisted or stilled.
  </ruling>
  <ruling label="Resisting a shield" on="opposing_roll opposing_target advantage" when="weave.opposed">
    The write-up says only that Discipline opposes shielding, and that it takes a circle to shield someone stronger. The
    opponent rolls Discipline in whatever state they are, and wins a tie. The target is the weave’s Power, plus their
    own fatigue, plus however far the caster’s Power and all that is lent exceed their Power.
  </ruling>
  <ruling label="Borrowed Power" on="pool_after top_up borrowed" when="cost > available">
    What an overchannel borrows joins the pool before the drain is taken: only so does the write-up’s second example end
    at pool 1. A house rule turns this off.
  </ruling>
  <ruling label="The overchannel target" on="overchannel_target overchannel_roll" when="overchannel > 0">
    It is 5, plus the overchannel, plus fatigue. The write-up’s example calls it 10, but its own terms add up to 8.
  </ruling>
  <ruling label="Losing a weave" on="overchannel load spare dropped goes_on" when="holding > 0 and load > available">
    With too much to hold, a failed overchannel drops the strongest weave, as the write-up says; on a tie that is the
    new one. If a held weave falls and the new one then needs no overchannel, the cast goes on.
  </ruling>
  <ruling label="Men in a circle" on="men lent" when="linked and men > 0">
    That men cannot link with men is read as: not without two women for each of them.
  </ruling>
  <ruling label="How long a knot holds" on="tie_off_hours">
    A tied weave lasts a day for each point of Discipline, less an hour for each point of its Power.
  </ruling>
  <ruling label="Weaves not learnt">A weave that the caster does not know gets advice, and can still be tried.</ruling>

  <!-- The rules in words. Those marked “summary” make up a booklet's one-page summary. -->

  <reference label="A weave’s Power" summary="true">
    Add the area and the strength of every thread, and take off one for each thread in which you have an affinity.
    Skill costs nothing, but you cannot weave a thread finer than your skill in its Power.
  </reference>
  <reference label="Talents" summary="true">
    <say>A weave of Power {house.talent_from} or more needs its talent.</say>
  </reference>
  <reference label="Making a weave" summary="true">
    Embrace the Source, which takes half a round. Roll your Form in ten-sided dice against the weave’s Power: each die
    at or over it is a success, and one is enough. Above ten, roll each ten again and add.
  </reference>
  <reference label="Drain" summary="true">
    Woven or not, roll your resistance pool against the same target. Your pool loses the weave’s Power, less one for
    each success. Rest fills it again.
  </reference>
  <reference label="Exhaustion" summary="true">
    <say>
      At {conditions['strained'].up_to}% of your pool you are Strained (+{conditions['strained'].penalty} to every
      target), at {conditions['tired'].up_to}% Tired (+{conditions['tired'].penalty}), at
      {conditions['exhausted'].up_to}% Exhausted (+{conditions['exhausted'].penalty}), and at
      {conditions['collapsed'].up_to}% Collapsed (+{conditions['collapsed'].penalty}) and unable to walk. At 0 you are
      Unconscious.
    </say>
    <say when="conditions['fresh'].penalty > 0">Even when Fresh you add {conditions['fresh'].penalty}.</say>
  </reference>
  <reference label="Overchannelling" summary="true">
    <say>
      For a weave above your Power or your pool, first roll Draw against 5 plus the excess. With no success the weave is
      lost. With no success and two dice showing 1 (or your only die), you are stilled until Healed.
    </say>
    <say when="house.overchannel_lends">What you draw beyond your pool joins it before the drain is taken.</say>
  </reference>
  <reference label="Holding and tying off" summary="true">
    Each weave that you hold takes its Power, and one more, from what you can draw on. If you overchannel to hold
    them all and fail, the strongest falls. Tying one off must be learnt and takes a round.
    It then lasts your Discipline in days, less its Power in hours.
  </reference>
  <reference label="Circles" summary="true">
    <say>The others add their Draw to the leader’s pool, and all split the drain, rounded up, and resist it apart.</say>
    <say when="house.circle_raises_power">Their Draw also raises the Power that the leader can channel safely.</say>
    <say>
      Only the leader ever overchannels. Up to thirteen women may link alone. With men, a man leads, and each needs two
      women.
    </say>
  </reference>
  <reference label="Shielding" summary="true">
    Any weave that touches the Source, to shield or to sever, needs Spirit. Its target rolls Discipline, and stays free
    with as many successes as the weaver. Their target number is the weave’s Power, plus the weaver’s Power and all
    that a circle lends, less their own Power.
  </reference>
  <reference label="Heightened senses" summary="true">
    While you embrace the Source, the targets of your perception rolls are 4 lower.
  </reference>
  <reference label="Making a channeler">
    Every channeler begins with skill 1 in each Power, one talent and one affinity: Air, Water or Spirit for a woman,
    and Earth, Fire or Spirit for a man. More of either is a blessing. Proficiency points ÷ 1.5, rounded up, are the
    points that raise skills, to 5 at most.
  </reference>
  <reference label="Skill 1">
    Plain weaves that stay put or creep: a crowbar of Air, kindling, a split rock, a dried cloak, a passing mood sensed.
  </reference>
  <reference label="Skill 2">
    Brisker weaves that can join Powers: a cutting flame held in Air, signs burnt into the ground, a rough carving, a
    river’s current changed, a first Delving.
  </reference>
  <reference label="Skill 3">
    Fast weaves of many Powers, true to the millimetre: a sword of flame, a passable illusion, a faithful carving, a
    forecast, a full Delving, a wound closed.
  </reference>
  <reference label="Skill 4">
    Work on living cells: wounds wholly Healed, madness eased for a time, illusions that can be touched, the weather
    nudged, a foe burnt from within, a ter’angreal.
  </reference>
  <reference label="Skill 5">
    Work on molecules, most of it lost: any hurt cured, a body unmade, balefire, an angreal, a way through a master’s
    ward, a ward that knows one person from another.
  </reference>
  <reference label="Discipline and reach">
    Discipline also governs what Power does not, such as the size of a gateway or the length of a bridge of Air. The
    write-up gives no scale, so the GM sets one.
  </reference>
  <reference label="The madness">
    Mental Endurance is also how well a man bears the madness. The write-up gives no roll for it.
  </reference>
  <reference label="Balefire">
    It burns its target’s thread backward in time. What they lately did is undone, though all remember it. Enough of
    it could unravel the Pattern, which is why both sides once gave it up.
  </reference>

  <!-- What the Powers do together. “suggested” marks those that are not in the write-up. -->

  <combination of="air" line="Unseen hands and walls">
    Air alone lifts, binds and bars. Its strength is the weight that it can move.
  </combination>
  <combination of="earth" line="Stone, sensed and shaped">
    Earth alone tells one mineral from another, far off if it is strong, and splits or remakes them.
  </combination>
  <combination of="fire" line="Flame, warmth or chill">
    Fire alone burns where it is set, or quietly warms or cools. To throw it, add Air.
  </combination>
  <combination of="spirit" line="A touch on mind or Source">
    Spirit alone delves a body, sways the senses, or comes between a channeler and the Source.
  </combination>
  <combination of="water" line="Water, felt and moved">
    Water alone finds water and drives it, from a ripple to a whirlpool.
  </combination>
  <combination of="air earth" line="Stone, cut loose and carried" suggested="true">
    Earth frees or shapes the stone and Air bears it: hurled rubble, a blinding dust, a wall raised in moments.
  </combination>
  <combination of="air fire" line="Fire, held and guided by Air">
    Fire only has to burn, while Air gives it a shape and moves it. A flame weighs nothing, so the Air can be weak, but
    it must be skilful: a fireball, a cutting torch, a sword of flame.
  </combination>
  <combination of="air spirit" line="Air, at Spirit’s bidding">
    Spirit is the wit and Air the hand: an alarm that cries out, a snare that closes. In Healing, Air is the channel
    that other Powers run along.
  </combination>
  <combination of="air water" line="Wind and weather">
    Water finds the damp in the sky and Air herds it: fog, rain, or a storm to call lightning from.
  </combination>
  <combination of="earth fire" line="Stone, cracked by heat" suggested="true">
    Earth finds the flaw and Fire forces it: bursting ground, molten rock, steel worked without a forge.
  </combination>
  <combination of="earth spirit" line="A purpose set in stone" suggested="true">
    Earth makes the thing and Spirit tells it what to do: a lock that knows its owner, a simple ter’angreal.
  </combination>
  <combination of="earth water" line="Mud, springs and silt" suggested="true">
    Earth opens the ground and Water fills it: a new well, a road turned to mire, a bank washed away.
  </combination>
  <combination of="fire spirit" line="Fire with a will behind it" suggested="true">
    Spirit chooses when and what the Fire burns: a trap on a door, a letter that burns in the wrong hands.
  </combination>
  <combination of="fire water" line="Steam, mist and ice" suggested="true">
    Water gathers it and Fire heats or chills it: a scalding cloud, a morning mist, a river frozen to walk on.
  </combination>
  <combination of="spirit water" line="The body’s tides, read and turned" suggested="true">
    Spirit finds what is wrong and Water reaches it through the blood: a fever broken, a poison drawn.
  </combination>
  <combination of="air spirit water" line="Flesh, knit along threads of Air" suggested="true">
    Spirit finds the hurt, Water works in the body and Air carries both to the place. Skill 3 closes a wound, and
    skill 4 leaves no trace of it.
  </combination>
  <combination of="air fire water" line="The makings of a storm" suggested="true">
    Water and Air pile up the cloud, and Fire brings the lightning down from it.
  </combination>
  <combination of="air fire spirit" line="Light and force, ruled by Spirit" suggested="true">
    Fire paints, Air gives body and Spirit persuades: the great illusions, and wards that strike back.
  </combination>
  <combination of="earth fire spirit" line="Matter, remade to a purpose" suggested="true">
    Fire softens, Earth reorders and Spirit binds: the craft of ter’angreal, or the boring of a hole in the world.
  </combination>
  <combination of="air earth fire spirit water" line="All Five Powers as one" suggested="true">
    The works of a lost age. Five threads are costly however thin, so every affinity counts.
  </combination>

  <!-- Lessons -->

  <lesson id="candle" label="Light a candle">
    <task>A weave is made of threads of the Five Powers. Give this one what it needs to light a candle.</task>
    <hint>Click the Fire spool under the weave. Strength 1 is a candle’s worth.</hint>
    <rule>Each thread is one of the Five Powers, and its strength says how much it does.</rule>
    <goal label="A thread of Fire">has(threads, 'fire')</goal>
    <goal label="Works at least 99 times in 100">chance(success) ≥ 0.99</goal>
    <start>
      <caster name="Tamsin" power="5" form="3" draw="2"/>
      <weave name="Candle Flame"/>
    </start>
    <solution>
      <caster name="Tamsin" power="5" form="3" draw="2"/>
      <weave name="Candle Flame"><thread element="fire"/></weave>
    </solution>
  </lesson>
  <lesson id="throw" label="Throw the flame">
    <task>
      Fire burns where it is set, and the beacon is across the gorge. Weave in a Power that can carry the flame there.
    </task>
    <hint>Click the Air spool, then its label, and raise its skill to 3.</hint>
    <hint when="has(threads, 'water')">Water puts the flame out. Try something lighter.</hint>
    <hint when="has(threads, 'air') and threads['air'].skill &lt; 3">
      The flame drifts, too slowly to arrive. The Air needs more skill, not more strength.
    </hint>
    <rule>Powers combine: one does the work and another carries it. The carrier can be weak, but must be skilful.</rule>
    <goal label="Fire, and something to carry it">has(threads, 'fire') and has(threads, 'air')</goal>
    <goal label="Carried swiftly (skill 3)">threads['air'].skill ≥ 3</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="Beacon"><thread element="fire"/></weave>
    </start>
    <solution>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="Beacon"><thread element="fire"/><thread element="air" skill="3"/></weave>
    </solution>
  </lesson>

  <lesson id="talent" label="Work outside your talent">
    <task>Alanna has no talent for Healing, but her Warder is hurt. Find a Delving that she can manage.</task>
    <hint>Below Power 4 a weave needs no talent. Click the Spirit label on the canvas, and lower its strength.</hint>
    <rule>A weak weave needs no talent. A strong one needs the talent that it belongs to.</rule>
    <goal label="A Healing weave of Spirit">weave.talent = 'healing' and has(threads, 'spirit')</goal>
    <goal label="Covers a person (area 2)">weave.area ≥ 2</goal>
    <goal label="Alanna can weave it">not blocked</goal>
    <start>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism"/>
      <weave name="Delving" area="2" talent="healing"><thread element="spirit" strength="4"/></weave>
    </start>
    <solution>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism"/>
      <weave name="Delving" area="2" talent="healing"><thread element="spirit"/></weave>
    </solution>
  </lesson>

  <lesson id="fireball" label="Burn six foes">
    <task>Six Trollocs are charging, and this fireball is far more than Alanna can hold. Trim it to the job.</task>
    <hint>Area and strength add to Power; skill does not. A flame weighs nothing, so Air 1 can carry it.</hint>
    <rule>Power is area plus strength, and it is also the number that the dice must reach. Skill is free.</rule>
    <goal label="A bonfire (Fire 3) over a small group (area 3)">
      threads['fire'].strength ≥ 3 and weave.area ≥ 3
    </goal>
    <goal label="Thrown by Air at skill 3">threads['air'].skill ≥ 3</goal>
    <goal label="No overchannelling">overchannel = 0</goal>
    <goal label="Works at least 9 times in 10">chance(success) ≥ 0.9</goal>
    <start>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism">
        <element id="air" skill="3" affinity="true"/>
      </caster>
      <weave name="Fireball" area="4">
        <thread element="fire" strength="5"/>
        <thread element="air" meaning="frame" strength="3" skill="3"/>
      </weave>
    </start>
    <solution>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism">
        <element id="air" skill="3" affinity="true"/>
      </caster>
      <weave name="Fireball" area="3">
        <thread element="fire" strength="3"/>
        <thread element="air" meaning="frame" skill="3"/>
      </weave>
    </solution>
  </lesson>

  <lesson id="tired" label="Fight on when tired">
    <task>Half of Alanna’s pool is gone, and more Trollocs are coming. Hit them without risking her gift.</task>
    <hint>A weave above what is left in the pool is overchannelled, and a botch stills. Give up a little heat.</hint>
    <rule>A weave above what is left in the pool is overchannelled, however strong the channeler.</rule>
    <goal label="At least Fire 2 over a small group (area 3)">threads['fire'].strength ≥ 2 and weave.area ≥ 3</goal>
    <goal label="Thrown by Air at skill 3">threads['air'].skill ≥ 3</goal>
    <goal label="No chance of being stilled">not blocked and overchannel = 0</goal>
    <goal label="Works at least 4 times in 5">chance(success) ≥ 0.8</goal>
    <start>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism" pool="5">
        <element id="air" skill="3" affinity="true"/>
      </caster>
      <weave name="Fireball" area="3">
        <thread element="fire" strength="3"/>
        <thread element="air" meaning="frame" skill="3"/>
      </weave>
    </start>
    <solution>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism" pool="5">
        <element id="air" skill="3" affinity="true"/>
      </caster>
      <weave name="Fireball" area="3">
        <thread element="fire" strength="2"/>
        <thread element="air" meaning="frame" skill="3"/>
      </weave>
    </solution>
  </lesson>

  <lesson id="bridge" label="Hold the bridge">
    <task>Alanna’s friends are on her bridge of Air. Keep it up, and throw fire at the archer on the bank.</task>
    <hint>The bridge takes 8 of her 10. Her affinity makes a thread of Air 1 free.</hint>
    <rule>A held weave goes on taking its Power, and a little more, out of what you can draw on.</rule>
    <goal label="The bridge is still held">holding ≥ 8</goal>
    <goal label="Fire, thrown by Air at skill 3">has(threads, 'fire') and threads['air'].skill ≥ 3</goal>
    <goal label="No overchannelling, and no help">not blocked and overchannel = 0 and not linked</goal>
    <start>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism">
        <element id="air" skill="3" affinity="true"/>
      </caster>
      <weave name="Dart of Flame" area="2" shape="bolt"><thread element="fire" strength="3"/></weave>
      <scene><held name="Bridge of Air" level="7"/></scene>
    </start>
    <solution>
      <caster name="Alanna" power="7" form="4" draw="3" talents="elementalism">
        <element id="air" skill="3" affinity="true"/>
      </caster>
      <weave name="Dart of Flame" shape="bolt">
        <thread element="fire"/>
        <thread element="air" meaning="frame" skill="3"/>
      </weave>
      <scene><held name="Bridge of Air" level="7"/></scene>
    </solution>
  </lesson>

  <lesson id="circle" label="Shield a man">
    <task>Corvin may throw off the shield more than once before it holds. Keep Oriane’s drain to 1 a try, at most.</task>
    <hint>Open the scene and link sisters into a circle. The Power is split among all of them, rounded up.</hint>
    <rule>A circle splits the drain among all who are linked.</rule>
    <goal label="Spirit 5 over a person, opposed by Corvin">
      threads['spirit'].strength ≥ 5 and weave.area ≥ 2 and contested
    </goal>
    <goal label="Drain is never more than 1">not blocked and share ≤ 1</goal>
    <start>
      <caster name="Oriane" power="11" form="8" draw="4" talents="warding">
        <element id="spirit" skill="5" affinity="true"/>
      </caster>
      <caster name="A sister"/>
      <caster name="Corvin" sex="male" discipline="7"/>
      <weave name="Shield" area="2" talent="warding" opposed="true" shape="cage">
        <thread element="spirit" strength="5" skill="3" meaning="source"/>
      </weave>
      <scene caster="Oriane" opponent="Corvin"/>
    </start>
    <solution>
      <caster name="Oriane" power="11" form="8" draw="4" talents="warding">
        <element id="spirit" skill="5" affinity="true"/>
      </caster>
      <caster name="A sister"/>
      <caster name="Corvin" sex="male" discipline="7"/>
      <weave name="Shield" area="2" talent="warding" opposed="true" shape="cage">
        <thread element="spirit" strength="5" skill="3" meaning="source"/>
      </weave>
      <scene caster="Oriane" opponent="Corvin"><ally caster="A sister" count="5"/></scene>
    </solution>
  </lesson>

  <!-- Riddles -->

  <lesson id="fog" label="A fog to hide a boat" riddle="true">
    <task>Archers line the bank, and the night is too clear. Make a fog to hide a boat.</task>
    <hint>Fog is weather: Water makes it and Air herds it. A boat and its crew are a small group.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'fire') and has(threads, 'water')">
      That is steam. It scalds the rowers, and stays where it rose.
    </hint>
    <hint when="has(threads, 'fire')">Now the archers can see you beautifully.</hint>
    <hint when="has(threads, 'earth')">You stir up the river bed, and the air stays clear.</hint>
    <hint when="has(threads, 'spirit')">
      Spirit might fool an archer, but not a bank full of them. It needs to be real fog.
    </hint>
    <hint when="not has(threads, 'water')">A fine dry breeze. What is fog made of?</hint>
    <hint when="not has(threads, 'air')">The river ripples. Something must lift the damp and carry it.</hint>
    <hint when="weave.area &lt; 3">That is fog, but it covers only {meaning(weave.area)}. Widen the area.</hint>
    <rule>Air and Water together make weather, and area says how much of it.</rule>
    <goal label="Something to make it of">has(threads, 'water')</goal>
    <goal label="It drifts along with the boat">has(threads, 'water') and has(threads, 'air')</goal>
    <goal label="It covers boat and crew">weave.area ≥ 3</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="River Fog"/>
    </start>
    <solution>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="River Fog" area="3"><thread element="water"/><thread element="air"/></weave>
    </solution>
  </lesson>
  <lesson id="ford" label="Cross the river dry" riddle="true">
    <task>The ferry is gone and the horses cannot swim this. Give them something to walk on.</task>
    <hint>Fire moves heat either way. Weave it with Water, and make it strong enough to freeze a river.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'earth') and has(threads, 'water')">
      Mud, up to the horses’ knees. What else makes water firm?
    </hint>
    <hint when="has(threads, 'air')">The horses will not set a hoof on a bridge that they cannot see.</hint>
    <hint when="not has(threads, 'water')">The river runs on. Could you use the river itself?</hint>
    <hint when="not has(threads, 'fire')">You hold the water, but it is still water. Which Power takes heat away?</hint>
    <hint when="threads['fire'].strength &lt; 3">A skin of ice forms, and cracks. Make the cold stronger.</hint>
    <rule>Fire cools as well as it heats. With Water it makes ice as easily as steam.</rule>
    <goal label="It takes hold of the river">has(threads, 'water')</goal>
    <goal label="It bears a horse">has(threads, 'water') and threads['fire'].strength ≥ 3</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="Winter Road"/>
    </start>
    <solution>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="Winter Road"><thread element="water"/><thread element="fire" strength="3"/></weave>
    </solution>
  </lesson>
  <lesson id="letter" label="For her eyes only" riddle="true">
    <task>This letter must reach the queen unread. Make it destroy itself in any other hands.</task>
    <hint>Fire does the burning. Add Spirit, click its label, and make its role Trigger.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'water')">The ink runs, but a patient spy could still make it out.</hint>
    <hint when="not has(threads, 'fire')">The letter is unharmed. What does paper fear?</hint>
    <hint when="not has(threads, 'spirit')">
      It burns at once, in your own hand. Which Power can tell friend from foe?
    </hint>
    <hint when="not any(t in threads: t.element = 'spirit' and t.role = 'trigger')">
      The right Powers, but both act now. Give Spirit a role that waits.
    </hint>
    <rule>Spirit gives a weave its wits. As a trigger, it holds the other threads back until their moment.</rule>
    <goal label="Nothing is left to read">has(threads, 'fire')</goal>
    <goal label="It knows who holds it">has(threads, 'spirit')</goal>
    <goal label="It waits for its moment">any(t in threads: t.element = 'spirit' and t.role = 'trigger')</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <start>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="Sealed Letter"/>
    </start>
    <solution>
      <caster name="Tamsin" power="9" form="5" draw="3" talents="elementalism cloud-dancing warding">
        <element id="air" skill="3"/>
      </caster>
      <weave name="Sealed Letter"><thread element="fire"/><thread element="spirit" role="trigger"/></weave>
    </solution>
  </lesson>

  <!-- Worked examples, which `heddle-cli check` runs. The first three are the write-up's own. -->

  <example label="Alanna’s fireball">
    <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism">
      <element id="air" skill="3" affinity="true"/>
    </caster>
    <weave name="Fireball" area="3">
      <thread element="fire" strength="3"/>
      <thread element="air" skill="3"/>
    </weave>
    <expect value="6">cost</expect>
    <expect value="10">weaving_pool</expect>
    <expect value="7">resistance_pool</expect>
    <expect value="0.9375">chance(success)</expect>
    <expect value="2.5078125">mean(drain)</expect>
  </example>

  <example label="Her dice, rested" dice="1 2 4 9  1 2 2 6 6 8 10">
    <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism">
      <element id="air" skill="3" affinity="true"/>
    </caster>
    <weave name="Fireball" area="3">
      <thread element="fire" strength="3"/>
      <thread element="air" skill="3"/>
    </weave>
    <expect>success</expect>
    <expect value="2">drain</expect>
    <expect value="8">pool_after</expect>
    <expect>condition_after = 'fresh'</expect>
  </example>

  <example label="Her dice, tired" dice="4 9 8  5 6 6 10  2 3 3 5 7 7 9">
    <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism" pool="5">
      <element id="air" skill="3" affinity="true"/>
    </caster>
    <weave name="Fireball" area="3">
      <thread element="fire" strength="3"/>
      <thread element="air" skill="3"/>
    </weave>
    <expect value="8">overchannel_target</expect>
    <expect value="8">target</expect>
    <expect>success</expect>
    <expect value="5">drain</expect>
    <expect value="1">pool_after</expect>
    <expect>condition_after = 'collapsed'</expect>
  </example>

  <example label="A botch stills, and still drains" dice="1 1 7  2 3 3 5 8 9 9">
    <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism" pool="5">
      <element id="air" skill="3" affinity="true"/>
    </caster>
    <weave name="Fireball" area="3">
      <thread element="fire" strength="3"/>
      <thread element="air" skill="3"/>
    </weave>
    <expect>outcome = 'stilled'</expect>
    <expect value="3">drain</expect>
    <expect value="2">pool_after</expect>
  </example>

  <example label="Tens stack above 10">
    <caster name="Strong" power="12" form="1" talents="elementalism"/>
    <weave name="Inferno" area="6"><thread element="fire" strength="6"/></weave>
    <expect value="0.09">chance(success)</expect>
  </example>

  <example label="A circle of thirteen, holding a weave">
    <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism">
      <element id="air" skill="3" affinity="true"/>
    </caster>
    <caster name="A sister"/>
    <weave name="Fireball" area="3">
      <thread element="fire" strength="3"/>
      <thread element="air" skill="3"/>
    </weave>
    <scene><held level="7"/><ally caster="A sister" count="12"/></scene>
    <expect value="34">available</expect>
    <expect value="20">spare</expect>
    <expect value="7">safe</expect>
    <expect value="0.0078125">mean(drain)</expect>
  </example>

  <example label="The opponent wins a tie">
    <caster name="Weaver" form="1" talents="elementalism"/>
    <caster name="Quarry" discipline="1"/>
    <weave name="Shield" area="2" opposed="true"><thread element="spirit" strength="4"/></weave>
    <scene opponent="Quarry"/>
    <expect value="0.25">chance(success)</expect>
    <expect value="0.25">chance(outcome = 'resisted')</expect>
  </example>

  <example label="A circle helps to shield someone stronger">
    <caster name="Weaver" power="6" form="1" talents="elementalism"/>
    <caster name="Quarry" power="9" discipline="1"/>
    <caster name="A sister" draw="2"/>
    <weave name="Shield" area="2" opposed="true"><thread element="spirit" strength="4"/></weave>
    <scene opponent="Quarry"><ally caster="A sister" count="3"/></scene>
    <expect value="9">opposing_target</expect>
    <expect value="0.4">chance(success)</expect>
  </example>

  <example label="A failed overchannel drops the bridge, and the dart still flies" dice="2 3 4  1 2 3 9  1 1 1 1 1 1 1">
    <caster name="Alanna" power="7" form="4" mental_endurance="4" draw="3" talents="elementalism"/>
    <weave name="Dart"><thread element="fire" strength="3"/></weave>
    <scene><held name="Bridge of Air" level="7"/></scene>
    <expect value="2">overchannel</expect>
    <expect>dropped</expect>
    <expect>success</expect>
  </example>

  <example label="Skill points from proficiency">
    <caster name="Accepted" proficiency="14"><element id="water" skill="4"/></caster>
    <weave name="Ripple"><thread element="water"/></weave>
    <expect value="10">skill_points</expect>
    <expect value="3">points_spent</expect>
    <expect value="94">tie_off_hours</expect>
  </example>

  <!-- Ready casters. A new grimoire starts with the first. -->

  <casters>
    <caster name="Aes Sedai" talents="elementalism" proficiency="8" to="5" en="5" ht="5" wp="6" wit="5" ma="5" per="5">
      <element id="air" skill="3" affinity="true"/>
      <element id="fire" skill="2"/>
      <element id="spirit" skill="3"/>
      <element id="water" skill="2"/>
    </caster>
    <caster name="Novice" talents="healing" proficiency="2" ties_off="false" st="3" to="3" per="3">
      <element id="spirit" skill="2"/>
      <element id="water" skill="2" affinity="true"/>
    </caster>
    <caster name="Asha’man" sex="male" talents="earth-singing" proficiency="8" st="6" to="6" ht="6" wp="6" wit="5">
      <element id="air" skill="2"/>
      <element id="earth" skill="3"/>
      <element id="fire" skill="3" affinity="true"/>
      <element id="spirit" skill="2"/>
    </caster>
  </casters>
</rulebook>
