"""How the throwing ends: after so many throws, in a win or a loss, on a seven-out."""

from oddscalc.games.throw_marks import Between, Total
from oddscalc.questions.chart import WithFact
from oddscalc.questions.events import (
    DieOrThrow,
    InCraps,
    Lasts,
    Loses,
    NamedBet,
    OnDieOrThrow,
    Wins,
)
from oddscalc.questions.facts import Bettor, Point, Until
from oddscalc.questions.grammar.things import CRAPS
from oddscalc.questions.grammar.words import rule

rule("length", "{many}", lambda many: Between(many.least, many.least if many.bare else many.most))
rule("length", "[an] {sort} number of")
rule("ending", "(it | <person> | the (game | process | experiment) | <a_game>) <will>*")
rule("needed", "needed | required | necessary")
rule(
    "lasts",
    "<ending> (take | takes | need | needs | require | requires | last | lasts) {length} <throws> "
    "[<with_dice>]",
    Lasts,
)
rule(
    "lasts",
    "(needing | taking | requiring) {length} <throws> [<with_dice>] | "
    "{length} <throws> [<with_dice>] <will>* <be> <needed>",
    Lasts,
)
rule("lasts", "<ending> (end | ends | stop | stops) (after | in) {length} <throws>", Lasts)
rule(
    "whole",
    "{single} <appears> (in | after) an {sort} number of <throws>",
    lambda event, sort: WithFact(Lasts(sort), Until(event)),
)
rule("lasts", "the number of <throws> [<needed>] <equals> {is_said}", Lasts)
rule(
    "lasts",
    "<ending> (end | ends | stop | stops | <be> ended) (on | in | at) the {nth} "
    "(<throws> | chance)",
    lambda throw: Lasts(Total(throw)),
)
rule("whole", "{lasts}")
rule(
    "whole",
    "{lasts} (to | until | before) {clauses}",
    lambda lasts, event: WithFact(lasts, Until(event)),
)

rule("win", "win | wins | winning | won")
rule("lose", "lose | loses | losing")
rule("the_game", "(a | an | the | one | any) [single | individual | given] (game | round)")
rule("result", "[<anybody>] <will>* <win> [<the_game>] | a win", Wins)
rule("result", "[<anybody>] <will>* <lose> [<the_game>] | a loss", Loses)
rule("anybody", "i", lambda: Bettor("i"))
rule("anybody", "you", lambda: Bettor("you"))
rule("anybody", "we | one | (a | the) (player | shooter | person | gambler | roller)")
rule("come_out", "(on | in | with) (the | <my>) (come out | comeout | first | opening) [<throws>]")
rule("outcome", "{result}")
rule("outcome", "{result} <come_out>", lambda result: OnDieOrThrow(DieOrThrow(1, "throws"), result))
rule("clause", "{outcome}")
rule(
    "clause",
    "[<gets>] {things} (on | in) the (come out | comeout) [<throws>]",
    lambda event: WithFact(event, CRAPS),
)
rule("seven_out", "(seven | sevens | sevening | 7) out")
rule("clause", "[<person> | a] <will>* <seven_out>", lambda: WithFact(InCraps("seven-out"), CRAPS))
rule(
    "makes",
    "[<person>] <will>* (make | makes | making | hit | hits | hitting) (a | the | <my>) point",
)
rule("clause", "<makes>", lambda: WithFact(InCraps("point made"), CRAPS))
rule(
    "clause",
    "<makes> [of] {n}",
    lambda n: WithFact(WithFact(InCraps("point made"), CRAPS), Point(n)),
)
rule(
    "clause",
    "[<person>] <will>* (set | sets | setting | establish | establishes | establishing) a point",
    lambda: WithFact(InCraps("point set"), CRAPS),
)
rule(
    "whole",
    "[<person>] <will>* <win> [on] [<a>] {bet} [bet] | "
    "<before_bet> [<a>] {bet} bet [<will>* <win>]",
    NamedBet,
)
