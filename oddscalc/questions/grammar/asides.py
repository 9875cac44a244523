"""What may stand before and after the thing that is asked, and changes nothing of it."""

from oddscalc.questions.grammar.words import rule, words

rule("aside", "<setting> | <remark> | <condition> | <answer_form> | <example> | <lead>")
rule("aside", "<method> | <dice> | <last_counts> | <chatter>")

# Words that lead into a sentence.
words(
    "lead", "if when while suppose supposing assume assuming say imagine consider and then now so"
)
words("lead", "by upon on after also finally well please hi")
rule("lead", "given !(!(there | <person> (have | has))) | here | first of all | as usual")
rule("lead", "(suppose | assume | assuming | say | imagine | given) that | let us [say] | .")
rule(
    "lead",
    "for the following exercises | (in | for) (an | the) experiment [of | where | in which] | "
    "on average",
)
rule(
    "lead",
    "[(i | we) <be_asked>] trying to [<find_verb>] [the <probability>] | (i | we) <be_asked>",
)
rule("lead", "<find> the probability of the (following event | event described) . !(!<asks_odds>)")
rule("lead", "an experiment consists of | OPEN (<letter> | ii | iii | iv) CLOSE | do the following")
rule(
    "lead",
    "(in | <person> [<be>] (play | plays | playing)) (a | some kind of) [dice | board] game "
    "[where | in which]",
)
rule(
    "lead",
    "for (example | instance) | it is <my> turn [to] | roughly | approximately | about | and so | "
    "(can | could) you [please]",
)
rule(
    "lead",
    "[me] (solve | with) (this | the following) [<probability> | math] (problem | question)",
)
rule("lead", "[<my> | the] (question | problem) [is]")
rule("addressed", "wizard | sir | [hi] (all | everyone) ,")
rule(
    "at_play",
    "(i | we | you) (am | are | was | were) playing | [while] playing | dice game | <a_game> ,",
)

# A textbook's instructions.
rule(
    "method",
    "(using | use | by) [the] (binomial | geometric | tail sum) "
    "(distribution | formula | theorem) [to]",
)
rule("method", "[<find>] (each | the following | the indicated) <probability> . !(!<asks_odds>)")
rule(
    "answer_form",
    "(express | round | give | write | leave | enter | type | state | simplify) "
    "[[your | the] (answer | answers | result) | it] <form> <form>* | answer <form> <form>* | "
    "as a <form>* | (in (simplest | lowest) | to the nearest) <form>*",
)
words("form", "as a an or and in to the its common simplified reduced fraction decimal decimals")
words("form", "percent percentage rounded nearest place places simplest lowest form terms exact")
words("form", "hundredth thousandth tenth cent correct whole if necessary needed integer")
rule(
    "form",
    "[with | to] <n> (decimal | significant (figures | digits) | digits) | with | using | reduce",
)
rule(
    "last_counts",
    "(counting | including) (the | that) [last | final | successful] [<throws> | one] "
    "[(with | giving | that (gives | shows | yields)) (the | a | an) <one_kind>]",
)
rule("last_counts", "(counting | including) the <throws> (with | giving | that gives) <single>")

# Who asks, and where they played.
words("chatter", "beginner however usually typically normally always generally class lets")
rule(
    "chatter",
    "i (watched | saw) | thank you | [a] [simple | silly] question | (total | complete) beginner",
)
rule(
    "chatter",
    "last (night | week | weekend) | [over | for | on] (a | the | <my>) (weekend | evening | trip)",
)
rule(
    "chatter",
    "[at | in | on | down | for] [the | a | <my> | this] "
    "[local | school | village | church | charity | home] <venue> !(<will>* (<win> | <lose>))",
)
rule("chatter", "(give | tell) me | (can | could) (you | anyone | someone) [tell] me")
words(
    "venue",
    "casino pub tavern inn boat ship cruise club fete stall carnival fundraiser strip night party",
)
words("venue", "vegas reno macau london downtown bar")
rule(
    "venue",
    "(school | village | church | county | state | fun) fair | home game | las vegas | "
    "atlantic city | monte carlo",
)
