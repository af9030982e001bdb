/* What the parts of the rulebook loader share. After a fault every call does nothing much, so callers check
 * `error` only before they use a result. No part needs code of its own for the loader to go on past it: while
 * names are declared, the element at fault is taken out and loading begins again; after that, each turn of
 * HD_FOR_CHILDREN sets its fault aside. */
#pragma once

#include "faults.h"
#include "rules.h"

typedef struct {
    HdRulebook *book;
    HdProgram *program;
    HdRules *rules;
    const HdChoices *tones;
    GPtrArray *fields[HD_OWNER_ITEM];
    GPtrArray *all_fields;
    GError *error;
    const xmlNode *culprit; /* of `error`, while names are declared; may be NULL */
    HdFaults *faults;       /* NULL until they all are */
} HdLoader;

#define HD_FOR_CHILDREN(loader, child, parent)                                                               \
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)(parent)); (child) && !(loader)->error;            \
         hd_loader_go_on(loader), (child) = xmlNextElementSibling(child))

/* rulebook.c: a rulebook without its source. With errors in `faults`, it is NULL or has its names alone. */
HdRulebook *hd_load_tree(xmlNode *root, const char *name, HdFaults *faults);

/* loader.c */
/* Sets any fault aside, if the loader has come far enough to go on after one. */
void hd_loader_go_on(HdLoader *loader);
void hd_loader_fail(HdLoader *loader, const xmlNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Refuses attributes and child elements that are not among these words. NULL allows any. */
gboolean hd_loader_allow(HdLoader *loader, const xmlNode *node, const char *attributes, const char *children);
/* Text has its white space made single spaces. These give NULL for what is absent or empty. */
const char *hd_loader_get(HdLoader *loader, const xmlNode *node, const char *attribute);
const char *hd_loader_content(HdLoader *loader, const xmlNode *node);
/* "" after a fault. */
const char *hd_loader_need(HdLoader *loader, const xmlNode *node, const char *attribute);
/* A needed id; `name` if formulas must be able to write it unquoted. */
const char *hd_loader_id(HdLoader *loader, const xmlNode *node, gboolean name);
gboolean hd_loader_flag(HdLoader *loader, const xmlNode *node, const char *attribute);
double hd_loader_number(HdLoader *loader, const xmlNode *node, const char *attribute, double otherwise);
gboolean hd_loader_is_number(const char *text, double *value);
/* The position of the attribute's value among `words`, or 0 if it is absent. */
guint hd_loader_word(HdLoader *loader, const xmlNode *node, const char *attribute, const char *words);
const HdChoices *hd_loader_choices(HdLoader *loader, const xmlNode *node, const char *id);
const HdFigure *hd_loader_figure(HdLoader *loader, const xmlNode *node, const char *id);
/* That a figure, a function, a list or some choices may take this name. */
gboolean hd_loader_claim(HdLoader *loader, const xmlNode *node, const char *id);

/* An attribute's formula or, if `attribute` is NULL, the content's. NULL if there is none. */
HdFormula *hd_loader_parse(HdLoader *loader, const xmlNode *node, const char *attribute);
HdFormula *hd_loader_formula(HdLoader *loader, const xmlNode *node, const char *attribute,
                             const HdScope *scope, HdTypeKind kind, HdAllow allow);
HdFormula *hd_loader_tone(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdAllow allow);
/* The `for` attribute, whose variable is added to `scope`. */
HdLoop *hd_loader_loop(HdLoader *loader, const xmlNode *node, HdScope *scope, HdAllow allow);
/* The content as a text, with the `when` attribute as its condition. */
HdText *hd_loader_text(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdAllow allow);
/* The same, added to the end of a chain. */
HdText *hd_loader_chain(HdLoader *loader, const xmlNode *node, const HdScope *scope, HdAllow allow,
                        HdText **chain);

/* load-choices.c */
void hd_load_tones(HdLoader *loader);
void hd_load_elements(HdLoader *loader, const xmlNode *root);
void hd_load_choices(HdLoader *loader, const xmlNode *node);
HdChoices *hd_load_options(HdLoader *loader, const xmlNode *parent, const char *id, const char *option);

/* load-fields.c */
void hd_load_fields(HdLoader *loader, const xmlNode *node);
void hd_load_list(HdLoader *loader, const xmlNode *node);
void hd_load_add_field(HdLoader *loader, const xmlNode *node, HdField *field, GPtrArray *fields);

/* load-renames.c: those of options, or those of fields. */
void hd_load_renames(HdLoader *loader, const xmlNode *root, gboolean of_fields);

/* load-figures.c */
void hd_load_figure(HdLoader *loader, const xmlNode *node);
void hd_load_function(HdLoader *loader, const xmlNode *node);
void hd_load_parameters(HdLoader *loader, const xmlNode *node, HdScope *scope);
void hd_load_outcomes(HdLoader *loader, const xmlNode *root);
void hd_load_blocked(HdLoader *loader, const xmlNode *root);
void hd_load_check_definitions(HdLoader *loader, const xmlNode *root);
void hd_load_figure_notes(HdLoader *loader, const xmlNode *node);

/* load-cast.c */
void hd_load_note(HdLoader *loader, const xmlNode *node);
void hd_load_required(HdLoader *loader, const xmlNode *node);
void hd_load_carry(HdLoader *loader, const xmlNode *node);
void hd_load_drop(HdLoader *loader, const xmlNode *node);
void hd_load_plait(HdLoader *loader, const xmlNode *node);
void hd_load_queries(HdLoader *loader);

/* load-sentence.c */
void hd_load_shapes_and_roles(HdLoader *loader);
void hd_load_wording(HdLoader *loader, const xmlNode *node);
void hd_load_sentence(HdLoader *loader, const xmlNode *node);

/* load-panels.c */
void hd_load_panel(HdLoader *loader, const xmlNode *node);
void hd_load_finish_panels(HdLoader *loader);

/* load-lore.c */
void hd_load_answer(HdLoader *loader, const xmlNode *node);
void hd_load_term(HdLoader *loader, const xmlNode *node);
void hd_load_ruling(HdLoader *loader, const xmlNode *node);
void hd_load_reference(HdLoader *loader, const xmlNode *node);
void hd_load_combination(HdLoader *loader, const xmlNode *node);
void hd_load_lesson(HdLoader *loader, const xmlNode *node);
void hd_load_example(HdLoader *loader, const xmlNode *node);
void hd_load_casters(HdLoader *loader, const xmlNode *node);
