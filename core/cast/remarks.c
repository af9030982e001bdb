#include "remarks.h"

#include "eval.h"
#include "rules.h"

gboolean hd_can_tell(HdFrame *frame, guint traits)
{
    if (frame->machine->without_odds && (traits & (HD_TRAIT_ASKS | HD_TRAIT_NEEDS_CAST)))
        return FALSE;
    return !(traits & HD_TRAIT_NEEDS_CAST) || hd_eval_figure(frame, frame->machine->program->blocked) == 0;
}

void hd_notes_collect(HdMachine *machine, const GArray *rules, gboolean translated, GArray *notes)
{
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    for (guint i = 0; i < rules->len; i++) {
        const HdNoteRule *rule = &g_array_index(rules, HdNoteRule, i);
        if (!hd_can_tell(&frame, rule->text->traits))
            continue;
        HdCursor cursor;
        hd_loop_init(&cursor, &frame, rule->loop);
        while (hd_loop_next(&cursor, &frame, rule->loop)) {
            if (!hd_text_choose(rule->text, &frame))
                continue;
            HdNote note = {rule->id,
                           (translated ? hd_text_fill : hd_text_fill_untranslated)(rule->text, &frame)};
            g_array_append_val(notes, note);
        }
    }
}

void hd_rulings_collect(HdFrame *frame, const HdFigure *figure, GPtrArray *rulings)
{
    for (guint i = 0; figure && figure->rulings && i < figure->rulings->len; i++) {
        HdRuling *ruling = figure->rulings->pdata[i];
        if (!g_ptr_array_find(rulings, ruling, NULL) && hd_eval_formula(frame, ruling->when) != 0)
            g_ptr_array_add(rulings, ruling);
    }
}
