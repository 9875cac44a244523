"""How long a bet is played, and how many of the bets are to win."""

from functools import partial

from oddscalc.questions.bet_facts import Cue, OfThem, PlayedFor, StakeGiven, Wagered
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import ALL, HowMany
from oddscalc.questions.grammar.words import rule


def _of(many: HowMany, bets: int) -> WithFacts:
    return WithFacts(PlayedFor(bets, "bets"), OfThem(many))


rule(
    "unit_played",
    "bets | wagers | times | games | rounds | decisions | plays | goes | spins",
    lambda: "bets",
)
rule("unit_played", "<throws>", lambda: "throws")
rule("unit_played", "hours", lambda: "hours")
rule("count", "{in_figures}", lambda number: int(number) if number.denominator == 1 else [])
rule("count", "{n}")
rule("of_bets", "{by_name} (bets | wagers | decisions | rounds | times)", Wagered)
rule("of_bets", "{money} {by_name} (bets | wagers)", lambda stake, bet: Wagered(bet, stake))
rule("of_bets", "{money} (bets | wagers)", StakeGiven)
rule("of_bets", "of (these | those | them)")
rule(
    "so_many_bets",
    "{count} [such | more | separate] {unit_played} !(([in] an | per) hour)",
    PlayedFor,
)
rule("so_many_bets", "{count} <of_bets> | {so_often}", lambda count: PlayedFor(count, "bets"))

rule("played", "[over | after | across | during] [the next] <so_many_bets>")
rule("played", "[over | after] <so_many_bets> (of | at | for) {stake}", StakeGiven)
rule("played", "{count} {unit_played} ([in] an | per | each) hour", partial(PlayedFor, hourly=True))
rule(
    "played", "[over | after] (an | per | each | one) hour | hourly", lambda: PlayedFor(1, "hours")
)
rule("played", "(per | every | each | a) (roll | throw)", lambda: PlayedFor(1, "throws"))
rule(
    "played",
    "per (bet [made] | decision | game | play | go | round) !resolved",
    lambda: PlayedFor(1, "bets"),
)

rule("played", "<so_many_bets> <in_a_row>", lambda: OfThem(ALL))
rule("played", "(all | both) [of] [<my> | the] [next] <so_many_bets>", lambda: OfThem(ALL))
rule("played", "{n} (<in_a_row> | <consecutive> [<of_bets> | <unit_played>])", partial(_of, ALL))
rule("results", "[<by_name_played>] (wins | winners)", lambda: Cue("wins"))
rule("results", "[<by_name_played>] (losses | losers)", lambda: Cue("loses"))
rule("by_name_played", "{by_name}", Wagered)
rule("played", "{n} (<consecutive> <results> | <results> <in_a_row>)", partial(_of, ALL))
rule("played", "[a] (streak | run) of {n} [<consecutive>] <results>", partial(_of, ALL))
rule("played", "back to back", partial(_of, ALL, 2))
rule("of_so_many", "(of | out of | in) [the | <my>] [next]")
rule("played", "({how_many} [<unit_played>] | {often}) <of_so_many> <so_many_bets>", OfThem)
rule("played", "{many} [<unit_played> | <of_bets>] <of_so_many> {n} !<unit_played> !<by_name>", _of)
rule("played", "out of <so_many_bets>")
rule("played", "{bounded} [of them] !<unit_played> | {all} of them | !<so_often> {often}", OfThem)
