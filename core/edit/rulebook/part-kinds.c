#include "part-kinds.h"

#include <glib/gi18n-lib.h>

#define SETTINGS(...) ((const HdSetting[]){__VA_ARGS__, {NULL}})
#define GROUPS(...) ((const HdPartGroup[]){__VA_ARGS__, {NULL}})
#define NEEDED HD_SETTING_NEEDED
#define RARE HD_SETTING_RARE

/* clang-format off */

#define NAME {"label", HD_SETTING_LINE, NEEDED, N_("Name")}
#define HELP {"help", HD_SETTING_LINE, RARE, N_("Help"), N_("Shown to whoever points at it.")}
#define UNIT {"unit", HD_SETTING_LINE, RARE, N_("Unit"), N_("Such as “ft”.")}
#define MEANING {HD_CONTENT, HD_SETTING_PROSE, 0, N_("Meaning"), N_("A few words that are shown with its name.")}
#define TONE(flags) {"tone", HD_SETTING_PICK, flags, N_("Tone"), N_("How welcome it is, which decides its colour."), "tones"}
#define OUTLINE {"outline", HD_SETTING_OUTLINE, 0, N_("Silhouette"), N_("The plait takes this shape, if these are the forms in Picture.")}
#define EACH_CASTER {"for", HD_SETTING_FLAG, RARE, N_("For each caster"), N_("Allies have one too. Write “me” for whose it is."), "each caster"}
#define FOR_EACH {"for", HD_SETTING_PICK, 0, N_("Checked for"), NULL, "loops"}
#define MARKUP(flags) {HD_MARKUP, HD_SETTING_MARKUP, NEEDED | (flags), N_("Source"), N_("The manual’s rulebook reference lists all that can be written here.")}
#define RANGE(flags) {"min", HD_SETTING_NUMBER, flags, N_("Lowest")}, {"max", HD_SETTING_NUMBER, flags, N_("Highest")}
#define STEP {"step", HD_SETTING_NUMBER, RARE, N_("Step")}
#define SHOWN {"shown", HD_SETTING_FORMULA, RARE, N_("Shown only if")}
#define FROM {"from", HD_SETTING_PICK, NEEDED, N_("Chosen from"), N_("Make your own lists under Choices and Tables."), "choices"}
#define FIELD \
    {"lever", HD_SETTING_PICK, 0, N_("Make It Castable may"), NULL, "levers", "weave thread caster element scene list"}, \
    {"condition", HD_SETTING_FLAG, 0, N_("Changed by play"), N_("It is kept with each caster, and handouts reset it."), NULL, "caster scene"}, \
    HELP, SHOWN
#define CHANGE(fields) \
    SETTINGS({"field", HD_SETTING_PICK, NEEDED, N_("Field"), NULL, fields}, \
             {HD_CONTENT, HD_SETTING_FORMULA, 0, N_("Becomes"), N_("Leave it empty to put the field back to its default.")})
#define SKILL \
    {HD_CONTENT, HD_SETTING_FORMULA, NEEDED, N_("Skill needed")}, \
    {"have", HD_SETTING_FORMULA, NEEDED, N_("The caster has")}, \
    {"most", HD_SETTING_FORMULA, NEEDED, N_("Top of the scale")}
#define PHRASES GROUPS({N_("Phrases"), N_("The first that fits is said, so put the most particular first."), "say"})
#define STORIES GROUPS({N_("Narration"), N_("What Roll It says of it. The first that fits is said."), "story"})
#define BRACES N_("A formula in braces, such as {cost}, shows its value.")
#define VALUES "number flag choice set text"

static const HdPartKind kinds[] = {
    {"element", N_("Element"), N_("A kind of magic, and a spool on the canvas."),
     "<element id=\"@id\" label=\"@name\" colour=\"@colour\" texture=\"@texture\"/>",
     SETTINGS(NAME, MEANING,
              {"colour", HD_SETTING_COLOUR, NEEDED, N_("Colour")},
              {"texture", HD_SETTING_TEXTURE, NEEDED, N_("Texture"), N_("A texture of its own tells it apart without colour.")},
              {"group", HD_SETTING_LINE, 0, N_("Group"), N_("Such as “Verbs”. Neighbours with one group stand together, and formulas read it as t.group.")})},

    {"number", N_("Number"), N_("Such as a strength, a skill or a pool of points."),
     "<number id=\"@id\" label=\"@name\" min=\"0\" max=\"5\"/>",
     SETTINGS(NAME, RANGE(NEEDED),
              {"default", HD_SETTING_FORMULA, 0, N_("Default"), N_("The lowest, unless you say. Saved weaves and casters keep the value that they had.")},
              {"gauge", HD_SETTING_FLAG, 0, N_("Show as a gauge"), N_("It stands beside the caster’s name."), NULL, "caster"},
              FIELD, UNIT, STEP,
              {"at-least", HD_SETTING_FORMULA, RARE, N_("Never below")},
              {"at-most", HD_SETTING_FORMULA, RARE, N_("Never above")},
              {"soft-max", HD_SETTING_FLAG, RARE, N_("Lower a value that is too high"), N_("To “Never above”, with a warning and no error.")},
              {"snap", HD_SETTING_FORMULA, RARE, N_("Its control moves by")}),
     GROUPS({N_("Meanings"), N_("Each is shown from its value up to the next that has one."), "meaning"})},
    {"meaning", N_("Meaning"), NULL, "<meaning value=\"@value\">@name</meaning>",
     SETTINGS({"value", HD_SETTING_NUMBER, NEEDED, N_("From the value")},
              {HD_CONTENT, HD_SETTING_PROSE, NEEDED, N_("Meaning")},
              {"element", HD_SETTING_PICK, 0, N_("Only for"), NULL, "elements"},
              {"sense", HD_SETTING_LINE, RARE, N_("Sense"), N_("A word that tells several meanings of one value apart.")})},
    {"flag", N_("Switch"), N_("On or off."), "<flag id=\"@id\" label=\"@name\"/>",
     SETTINGS(NAME, {"default", HD_SETTING_PICK, 0, N_("Default"), NULL, "switch"}, FIELD,
              {"retry", HD_SETTING_LINE, RARE, N_("Offer it after a failure as"), N_("A button in Roll It, such as “Push?”."), NULL, "scene"})},
    {"choice", N_("Choice"), N_("One of a list."), "<choice id=\"@id\" label=\"@name\" from=\"@choices\"/>",
     SETTINGS(NAME, FROM, {"default", HD_SETTING_PICK, 0, N_("Default"), NULL, "options"}, FIELD)},
    {"set", N_("Set"), N_("Any number of a list."), "<set id=\"@id\" label=\"@name\" from=\"@choices\"/>",
     SETTINGS(NAME, FROM, {"default", HD_SETTING_SEVERAL, 0, N_("Default"), NULL, "options"}, FIELD)},
    {"text", N_("Text"), N_("A line of words."), "<text id=\"@id\" label=\"@name\"/>",
     SETTINGS(NAME, {"default", HD_SETTING_LINE, 0, N_("Default")}, HELP, SHOWN)},
    {"person", N_("Person"), N_("Another caster, such as an opponent."), "<person id=\"@id\" label=\"@name\"/>",
     SETTINGS(NAME, HELP, SHOWN)},
    {"list", N_("List"), N_("Any number of small entries, such as flaws or weaves held."),
     "<list id=\"@id\" of=\"weave\" item=\"@item\" label=\"@name\" item-label=\"@name\"/>",
     SETTINGS(NAME, {"item-label", HD_SETTING_LINE, NEEDED, N_("One of them is called")},
              {"of", HD_SETTING_PICK, NEEDED, N_("Belongs to"), NULL, "holders"}, HELP,
              {"weave-cost", HD_SETTING_PICK, RARE, N_("A named weave’s cost goes into"), NULL, "own numbers"},
              {"condition", HD_SETTING_PICK, RARE, N_("Changed by play"), NULL, "switch"}),
     GROUPS({N_("Each Entry Has"), NULL, VALUES}, {N_("Presets"), N_("Entries that are offered ready made."), "preset"})},
    {"preset", N_("Preset"), NULL, "<preset label=\"@name\"/>", SETTINGS(NAME, MEANING)},
    {"allies", N_("Allies"), N_("Lets other casters join a scene."), "<allies label=\"@name\"/>", SETTINGS(NAME, HELP)},

    {"choices", N_("Choices"), N_("A list of options for a field to choose from."),
     "<choices id=\"@id\" label=\"@name\">\n  <option id=\"first\" label=\"@first\"/>\n</choices>",
     SETTINGS(NAME, HELP), GROUPS({N_("Options"), NULL, "option"})},
    {"option", N_("Option"), NULL, "<option id=\"@id\" label=\"@name\"/>", SETTINGS(NAME, MEANING, OUTLINE, TONE(RARE))},
    {"table", N_("Table"), N_("Choices whose rows each have numbers. Every cell is a house rule."),
     "<table id=\"@id\" label=\"@name\">\n  <column id=\"amount\" label=\"@amount\"/>\n  <row id=\"first\" label=\"@first\" amount=\"0\"/>\n</table>",
     SETTINGS(NAME, HELP), GROUPS({N_("Rows"), NULL, "row"}, {N_("Columns"), NULL, "column bands"})},
    {"table:bands", N_("Table of Ranges"), N_("A number finds its row, as in table[cost]."),
     "<table id=\"@id\" label=\"@name\">\n  <bands label=\"@amount\"/>\n  <row id=\"first\" label=\"@first\"/>\n</table>"},
    {"bands", N_("Ranges"), NULL, NULL, SETTINGS(NAME, RANGE(0), UNIT, STEP)},
    {"column", N_("Column"), NULL, "<column id=\"@id\" label=\"@name\"/>",
     SETTINGS(NAME, {"kind", HD_SETTING_FLAG, 0, N_("Holds words"), NULL, "text"}, RANGE(0), UNIT, STEP)},
    {"row", N_("Row"), NULL, "<row id=\"@id\" label=\"@name\"@cells/>", SETTINGS(NAME, MEANING, OUTLINE, TONE(RARE))},

    {"figure", N_("Figure"), N_("A value that is worked out, such as a target number."),
     "<figure id=\"@id\" label=\"@name\">0</figure>",
     SETTINGS(NAME, {HD_CONTENT, HD_SETTING_FORMULA, NEEDED, N_("Formula"), N_("Type a name, or press Ctrl+Space, to see what you can use.")},
              {"public", HD_SETTING_FLAG, 0, N_("Report it"), N_("Balance can chart it, and the command line gives it.")},
              {"worth", HD_SETTING_PICK, 0, N_("For Balance, it measures"), NULL, "worths"},
              UNIT, HELP, EACH_CASTER,
              {"from", HD_SETTING_PICK, RARE, N_("Gives one of"), N_("Needed if it is a choice and no number."), "choices"},
              {"shown", HD_SETTING_FORMULA, RARE, N_("Reported only if")}),
     STORIES},
    {"roll", N_("Roll"), N_("Dice. Figures and outcomes read it by its name."),
     "<roll id=\"@id\" label=\"@name\">dice(1, 6)</roll>",
     SETTINGS(NAME, {HD_CONTENT, HD_SETTING_DICE, NEEDED, N_("Dice"), N_("Any number here can be a formula.")},
              {"when", HD_SETTING_FORMULA, 0, N_("Rolled only if"), N_("A roll that is not made counts 0.")},
              {"aside", HD_SETTING_FLAG, RARE, N_("No part of the cast"), N_("Such as damage. Only chance() and mean() can read it.")},
              HELP, EACH_CASTER),
     STORIES},
    {"story", N_("Narration"), NULL, "<story>@name</story>",
     SETTINGS({HD_CONTENT, HD_SETTING_PHRASE, NEEDED, N_("Says"), BRACES}, {"when", HD_SETTING_FORMULA, 0, N_("Only if")})},
    {"function", N_("Function"), N_("A formula that others can use with values of their own."),
     "<function id=\"@id\" of=\"x\" label=\"@name\">x</function>",
     SETTINGS({"label", HD_SETTING_LINE, NEEDED, N_("Name"), N_("As “Why?” says it: “the cost at {x}”.")},
              {"of", HD_SETTING_LINE, NEEDED, N_("Takes"), N_("Such as “x”, or “x, e: elements”.")},
              {HD_CONTENT, HD_SETTING_FORMULA, NEEDED, N_("Formula")},
              {"from", HD_SETTING_PICK, RARE, N_("Gives one of"), N_("Needed if it is a choice and no number."), "choices"})},

    {"outcome", N_("Outcome"), NULL, "<outcome id=\"@id\" label=\"@name\" when=\"false\"/>",
     SETTINGS(NAME, {"when", HD_SETTING_FORMULA, NEEDED, N_("Happens if"), N_("And none above it does.")},
              {"success", HD_SETTING_FLAG, 0, N_("Counts as success")}, TONE(0), MEANING,
              {"beside", HD_SETTING_LINE, RARE, N_("Listed beside success as"), N_("Such as “in full”.")})},

    {"required:for", N_("Skill for Each Thread"), N_("Each thread, t, needs its own."),
     "<required for=\"t in threads\" have=\"1\" most=\"5\">1</required>", SETTINGS(SKILL)},
    {"required", N_("Skill"), N_("The whole weave needs it."),
     "<required id=\"@id\" label=\"@name\" have=\"1\" most=\"5\">1</required>", SETTINGS(NAME, SKILL)},
    {"blocker", N_("Blocker"), NULL, "<blocker id=\"@id\" when=\"false\">@name</blocker>",
     SETTINGS(FOR_EACH, {"when", HD_SETTING_FORMULA, NEEDED, N_("Cannot be cast if")},
              {HD_CONTENT, HD_SETTING_PHRASE, NEEDED, N_("Says"), BRACES})},
    {"advice", N_("Advice"), NULL, "<advice id=\"@id\">@name</advice>",
     SETTINGS(FOR_EACH, {"when", HD_SETTING_FORMULA, 0, N_("Only if")},
              {HD_CONTENT, HD_SETTING_PHRASE, NEEDED, N_("Says"), BRACES})},

    {"carry", N_("Change"), N_("A field gets a new value."), "<carry field=\"@field\">@field</carry>", CHANGE("carried")},
    {"rest", N_("Change"), NULL, "<rest field=\"@field\"/>", CHANGE("rested")},
    {"hold", N_("Change"), NULL, "<hold field=\"@field\">@field</hold>", CHANGE("rested")},
    {"drop", N_("Lost Entry"), N_("One entry comes off a scene’s list."), "<drop for=\"x in @list\" when=\"false\">0</drop>",
     SETTINGS({"for", HD_SETTING_PICK, NEEDED, N_("From"), NULL, "scene lists"},
              {"when", HD_SETTING_FORMULA, NEEDED, N_("Only if")},
              {HD_CONTENT, HD_SETTING_FORMULA, NEEDED, N_("The one with the highest")})},

    {"plait", N_("Picture"), NULL, NULL,
     SETTINGS({"strength", HD_SETTING_PICK, 0, N_("Thickness follows"), N_("It is what a thread’s handle changes."), "thread numbers"},
              {"skill", HD_SETTING_PICK, 0, N_("Strands follow"), NULL, "thread numbers"},
              {"area", HD_SETTING_PICK, 0, N_("Size follows"), N_("It is what the outer ring changes."), "weave numbers"},
              {"form", HD_SETTING_PICK, 0, N_("Form follows"), N_("A choice whose options have silhouettes."), "weave choices"},
              {"knots", HD_SETTING_PICK, 0, N_("A knot for each of"), NULL, "weave lists"},
              {"frayed", HD_SETTING_FORMULA, 0, N_("A thread frays if")},
              {"strained", HD_SETTING_FORMULA, 0, N_("The weave strains if")},
              {"most-threads", HD_SETTING_FORMULA, 0, N_("Most threads"), N_("At 1, a new thread replaces the old.")},
              {"rings", HD_SETTING_PICK, RARE, N_("Rings follow"), N_("A reported figure: an area that dice decide."), "figures"},
              {"thickness", HD_SETTING_FORMULA, RARE, N_("Thickness, from 0 to 1")},
              {"strands", HD_SETTING_FORMULA, RARE, N_("Strands, from 1 to 5")},
              {"size", HD_SETTING_FORMULA, RARE, N_("Size, from 0 to 1")}),
     GROUPS({N_("A Thread’s Label"), N_("The first that fits is shown."), "say"})},

    {"clause:threads", N_("Clause for Threads"), N_("Says something for each thread, t, of one role."),
     "<clause id=\"@id\" threads=\"woven\">\n  <say>{t}</say>\n</clause>",
     SETTINGS({"threads", HD_SETTING_PICK, NEEDED, N_("Tells of"), N_("Those that no earlier clause has told of."), "clause threads"},
              {"opening", HD_SETTING_LINE, 0, N_("Opens with"), N_("Such as “, woven with”. The threads then follow as a list.")}),
     PHRASES},
    {"clause", N_("Clause"), N_("Says one thing about the weave."), "<clause id=\"@id\">\n  <say>@name</say>\n</clause>",
     SETTINGS({"of", HD_SETTING_FORMULA, 0, N_("Tells of"), N_("A field or a formula, which a phrase’s “Up to” then goes by.")}),
     PHRASES},
    {"stop", N_("Full Stop"), N_("Ends a sentence, if one is under way."), "<stop/>", (const HdSetting[]){{NULL}}},
    {"name", N_("Offered Name"), N_("For a new weave; t is its leading thread."), "<name>\n  <say>{t}</say>\n</name>",
     (const HdSetting[]){{NULL}}, PHRASES},
    {"wording", N_("Wording"), NULL, "<wording id=\"@id\" of=\"t: threads\">\n  <say>{t}</say>\n</wording>",
     SETTINGS({"of", HD_SETTING_LINE, NEEDED, N_("Takes"), N_("Such as “t: threads”, or “n” for a number.")}), PHRASES},
    {"say", N_("Phrase"), NULL, "<say>@name</say>",
     SETTINGS({HD_CONTENT, HD_SETTING_PHRASE, NEEDED, N_("Says"), BRACES},
              {"element", HD_SETTING_SEVERAL, 0, N_("Only for"), NULL, "elements", "threads"},
              {"up_to", HD_SETTING_NUMBER, 0, N_("Up to"), N_("The thread’s strength, or the number that is told of."), NULL, "clause wording name"},
              {"for", HD_SETTING_PICK, 0, N_("Said for"), NULL, "loops", "answer"},
              {"when", HD_SETTING_FORMULA, 0, N_("Only if")},
              {"role", HD_SETTING_SEVERAL, RARE, N_("Only in the role"), NULL, "roles", "threads"},
              {"shape", HD_SETTING_SEVERAL, RARE, N_("Only in the shape"), NULL, "shapes", "clause wording name"},
              {"sense", HD_SETTING_LINE, RARE, N_("Only in the sense"), NULL, NULL, "threads"})},

    {"combination", N_("Combination"), NULL, "<combination of=\"@elements\" line=\"@name\">@name</combination>",
     SETTINGS({"of", HD_SETTING_SEVERAL, NEEDED, N_("Of"), NULL, "elements"},
              {"form", HD_SETTING_PICK, 0, N_("In the form"), NULL, "forms"},
              {"line", HD_SETTING_LINE, NEEDED, N_("In a few words"), N_("Shown under the name of a weave of these.")},
              {HD_CONTENT, HD_SETTING_PROSE, NEEDED, N_("In full")},
              {"suggested", HD_SETTING_FLAG, RARE, N_("Only a suggestion"), N_("It is not from the system’s author.")})},

    {"example", N_("Example"), NULL, NULL, SETTINGS(NAME, MARKUP(RARE)), GROUPS({N_("Expected Figures"), NULL, "expect"})},
    {"expect", N_("Expected Figure"), NULL, "<expect value=\"0\">cost</expect>",
     SETTINGS({HD_CONTENT, HD_SETTING_FORMULA, NEEDED, N_("Formula")}, {"value", HD_SETTING_NUMBER, 0, N_("Should be")},
              {"within", HD_SETTING_NUMBER, 0, N_("Give or take")})},

    {"ruling", N_("Ruling"), NULL, "<ruling label=\"@name\">@name</ruling>",
     SETTINGS(NAME, {HD_CONTENT, HD_SETTING_PROSE, NEEDED, N_("Says")},
              {"on", HD_SETTING_SEVERAL, 0, N_("Shown beside"), NULL, "figures"},
              {"when", HD_SETTING_FORMULA, 0, N_("Only if")})},
    {"answer", N_("Answer"), NULL, "<answer of=\"@figure\">\n  <say>@name</say>\n</answer>",
     SETTINGS({"of", HD_SETTING_SEVERAL, NEEDED, N_("Explains"), NULL, "answered"}),
     GROUPS({N_("Phrases"), N_("Every one that fits is said."), "say"})},
    {"term", N_("Term"), NULL, "<term label=\"@name\">@name</term>",
     SETTINGS(NAME, {HD_CONTENT, HD_SETTING_PROSE, NEEDED, N_("Meaning")},
              {"also", HD_SETTING_LINE, 0, N_("Also written"), N_("Other spellings, with commas between.")})},
    {"reference", N_("Passage"), NULL, "<reference label=\"@name\">\n  <say>@name</say>\n</reference>",
     SETTINGS(NAME, {HD_CONTENT, HD_SETTING_PROSE, 0, N_("Fixed words"), N_("A passage has these or phrases, but not both.")},
              {"summary", HD_SETTING_FLAG, 0, N_("On the booklet’s rules page")}),
     GROUPS({N_("Phrases"), N_("Every one that fits is said, so they can follow house rules."), "say"})},
    {"panel", N_("Panel"), NULL, "<panel place=\"first\" label=\"@name\">\n  <say>{cost}</say>\n</panel>", SETTINGS(MARKUP(0))},
    {"lesson", N_("Lesson"), NULL,
     "<lesson id=\"@id\" label=\"@name\">\n  <task>@name</task>\n  <hint>@name</hint>\n"
     "  <goal label=\"@name\">count(threads) > 0</goal>\n  <start><weave name=\"@name\"/></start>\n"
     "  <solution><weave name=\"@name\"><thread element=\"@element\"/></weave></solution>\n</lesson>",
     SETTINGS(MARKUP(0))},
    {"casters", N_("Ready Casters"), NULL, "<casters>\n  <caster name=\"@name\"/>\n</casters>", SETTINGS(MARKUP(0))},
};

const HdRulebookSection hd_rulebook_sections[] = {
    {"system", N_("System"), "help-about-symbolic", NULL, NULL,
     SETTINGS({"name", HD_SETTING_LINE, NEEDED, N_("Name")},
              {HD_ABOUT, HD_SETTING_PROSE, 0, N_("In one line"), N_("Shown in New Grimoire.")},
              {"game", HD_SETTING_LINE, 0, N_("Game")},
              {"credit", HD_SETTING_LINE, 0, N_("Credit"), N_("Printed on handouts.")},
              {"hides-numbers", HD_SETTING_FLAG, 0, N_("Hide numbers from players"), N_("Their handouts say “likely” and not “75%”.")})},
    {"elements", N_("Elements"), "heddle-weave-symbolic", N_("The kinds of magic that threads are made of."), NULL, NULL,
     GROUPS({"", NULL, "element"})},
    {"fields", N_("Fields"), "document-edit-symbolic", N_("All that can be set. Each becomes a control in the window."), NULL, NULL,
     GROUPS({N_("Each Thread Has"), NULL, VALUES, "thread"},
            {N_("A Weave Has"), NULL, VALUES, "weave"},
            {N_("A Caster Has"), NULL, VALUES, "caster"},
            {N_("A Caster Has for Each Element"), NULL, VALUES, "element"},
            {N_("A Scene Has"), NULL, VALUES " person", "scene"},
            {N_("House Rules"), N_("Each grimoire may change these."), VALUES, "house"},
            {N_("Lists and Allies"), NULL, "list allies"})},
    {"choices", N_("Choices and Tables"), "view-grid-symbolic", N_("What a field can choose from, such as the forms that a weave takes."), NULL, NULL,
     GROUPS({"", NULL, "choices table table:bands"})},
    {"figures", N_("Figures and Rolls"), "heddle-balance-symbolic", N_("The arithmetic. The exact odds, Roll It and “Why?” all come from it."), NULL, NULL,
     GROUPS({N_("Figures"), N_("Every system has a cost and a drain."), "figure"}, {N_("Rolls"), NULL, "roll"}, {N_("Functions"), NULL, "function"})},
    {"outcomes", N_("Outcomes"), "object-select-symbolic", N_("How a cast can end. The first whose condition holds happens, and the last takes all that is left."), NULL, NULL,
     GROUPS({"", NULL, "outcome"})},
    {"blockers", N_("Skill and Blockers"), "action-unavailable-symbolic", NULL, NULL, NULL,
     GROUPS({N_("Required Skill"), N_("Shown on its card. It takes a blocker to stop the cast."), "required required:for"},
            {N_("Blockers"), N_("Reasons that a weave cannot be cast."), "blocker"},
            {N_("Advice"), N_("Said under the cards, and stops nothing."), "advice"})},
    {"carries", N_("What Carries Over"), "view-refresh-symbolic", N_("Apply, Rest and endurance go by these."), NULL, NULL,
     GROUPS({N_("After a Cast"), NULL, "carry drop"}, {N_("After a Rest"), NULL, "rest"}, {N_("When a Weave Is Held"), NULL, "hold"})},
    {"picture", N_("Picture"), "heddle-pen-symbolic", N_("Which fields the plait shows."), "plait"},
    {"sentence", N_("Sentence"), "insert-text-symbolic", N_("The words for what a weave does. With no clauses, Heddle says a plain sentence."), NULL, NULL,
     GROUPS({N_("Clauses"), N_("Said in order. Heddle adds the spaces and the capitals."), "clause clause:threads stop name", NULL, "sentence"},
            {N_("Wordings"), N_("Phrases that several clauses share, by writing {name(t)}."), "wording"})},
    {"combinations", N_("Combinations"), "insert-link-symbolic", N_("What elements do together. Learn shows these."), NULL, NULL,
     GROUPS({"", NULL, "combination"})},
    {"examples", N_("Examples"), "view-pin-symbolic", N_("Figures that must stay as they are. Keep as an Example, under the cards, adds the selected weave’s."), NULL, NULL,
     GROUPS({"", NULL, "example"})},
    {"teaching", N_("Panels and Lessons"), "heddle-learn-symbolic", NULL, NULL, NULL,
     GROUPS({N_("Panels"), N_("What the sidebar and handouts say. These are edited as source."), "panel"},
            {N_("Lessons"), NULL, "lesson"}, {N_("Rules in Words"), NULL, "reference"},
            {N_("Answers"), N_("What “Why?” opens with."), "answer"},
            {N_("Terms"), N_("Words of the game, explained when they are pointed at."), "term"},
            {N_("Rulings"), N_("Choices made where the system’s author is silent."), "ruling"},
            {N_("Ready Casters"), N_("A new grimoire starts with the first."), "casters"})},
    {"source", N_("Source"), "text-x-generic-symbolic", NULL, NULL, SETTINGS(MARKUP(0))},
    {NULL},
};

/* clang-format on */

const HdPartKind *hd_part_kind_named(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(kinds[i].name, name))
            return &kinds[i];
    return NULL;
}

const HdPartKind *hd_part_kind(const xmlNode *part)
{
    gsize length = strlen((const char *)part->name);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const char *name = kinds[i].name;
        if (strncmp(name, (const char *)part->name, length) == 0 &&
            (!name[length] || (name[length] == ':' && hd_xml_get(part, name + length + 1))))
            return &kinds[i];
    }
    return NULL;
}
