/* What the Rulebook view's forms show: one table of the kinds of part and their settings, and one of the
 * sections that list them. Texts are untranslated. */
#pragma once

#include "rulebook-source.h"

typedef enum {
    HD_SETTING_LINE,  /* plain words */
    HD_SETTING_PROSE, /* more of them */
    HD_SETTING_NUMBER,
    HD_SETTING_FLAG,
    HD_SETTING_PICK,    /* one of its offers */
    HD_SETTING_SEVERAL, /* any of them */
    HD_SETTING_FORMULA,
    HD_SETTING_DICE,   /* a roll's formula */
    HD_SETTING_PHRASE, /* words, with formulas in braces */
    HD_SETTING_COLOUR,
    HD_SETTING_TEXTURE,
    HD_SETTING_OUTLINE,
    HD_SETTING_MARKUP,
} HdSettingKind;

typedef enum { HD_SETTING_NEEDED = 1 << 0, HD_SETTING_RARE = 1 << 1 } HdSettingFlags;

/* The root's setting for the text of its <about>. */
#define HD_ABOUT "#about"

typedef struct {
    const char *attribute; /* NULL ends a list of them */
    HdSettingKind kind;
    HdSettingFlags flags;
    const char *label, *help;
    /* A flag's value, unless that is "true". For a pick, the name of its offers: see hd_setting_offers(). */
    const char *values;
    /* If not NULL, it is only for a field of these owners, or a part inside one of these kinds. */
    const char *only;
} HdSetting;

/* Some of a part's children, under a heading. */
typedef struct {
    const char *title; /* NULL ends a list of them */
    const char *help;
    const char *kinds;  /* by name */
    const char *owner;  /* of fields that stand under <fields> */
    const char *within; /* the root's child that holds them, which is made with the first */
} HdPartGroup;

typedef struct {
    const char *name; /* its XML element; for a variety, then a colon and the attribute that marks it */
    const char *noun, *help;
    /* The XML of a new one; NULL if none can be added. It asks for a name if it has @name. */
    const char *fresh;
    const HdSetting *settings;
    const HdPartGroup *groups; /* may be NULL */
} HdPartKind;

typedef struct {
    const char *id; /* NULL ends the list */
    const char *title, *icon, *help;
    const char *part; /* a child of the root whose own form this is, or NULL */
    const HdSetting *settings;
    const HdPartGroup *groups;
} HdRulebookSection;

extern const HdRulebookSection hd_rulebook_sections[];

/* These give NULL for a part that has no form. */
const HdPartKind *hd_part_kind(const xmlNode *part);
const HdPartKind *hd_part_kind_named(const char *name);
