/* The One Power's worked example, with a weaker second caster and a weave that neither can cast. */
#pragma once

#define ALANNA                                                                                               \
    "<caster name='Alanna' power='7' form='4' mental_endurance='4' discipline='5' draw='3'"                  \
    " talents='elementalism'><element id='air' skill='3' affinity='true'/></caster>"                         \
    "<caster name='=Novice, &quot;Bo&quot;' power='3' form='2' draw='1'/>"                                   \
    "<weave name='Fireball' area='3'><thread element='fire' strength='3'/>"                                  \
    "<thread element='air' skill='3'/></weave>"                                                              \
    "<weave name='Spark'><thread element='fire'/></weave>"                                                   \
    "<weave name='Delving'><thread element='spirit' skill='3'/></weave>"
