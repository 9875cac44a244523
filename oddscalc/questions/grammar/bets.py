"""A bet as bettors name it."""

from collections.abc import Iterator
from functools import partial

from oddscalc.games import craps, hazard
from oddscalc.questions.bet_facts import ByName, Cue, OnNumber, StakeGiven, Wagered
from oddscalc.questions.chart import ParseChart, WithFacts
from oddscalc.questions.facts import Holds, Needs, Travelled
from oddscalc.questions.grammar.words import function_rule, rule, spans, words
from oddscalc.questions.tokens import STOP
from oddscalc.words import UNITS

_LONGEST_NAME = 8


def _name_like(chart: ParseChart, place: int) -> Iterator[tuple[int, str]]:
    """The spans that may be names. The rules take an article before one, and "bet" after it."""
    if chart.texts[place] not in ("a", "an", "the"):
        found = spans(chart, place, _LONGEST_NAME)
        yield from ((end, text) for end, text in found if chart.texts[end - 1] not in ("-", "bet"))


def _name(chart: ParseChart, place: int) -> Iterator[tuple[int, ByName]]:
    for end, text in _name_like(chart, place):
        # A number by itself may be a stake, a count or a throw, so `on_number` has those bets.
        is_number = chart.texts[end - 1].isdigit() or chart.texts[end - 1] in UNITS
        if not (is_number and end == place + 1) and (name := chart.names.bet_called(text)):
            yield end, ByName(name.lower())


def _family(chart: ParseChart, place: int) -> Iterator[tuple[int, str]]:
    for end, text in _name_like(chart, place):
        if chart.names.names_a_family(text):
            yield end, text.lower()


def _opens_a_clause(chart: ParseChart, place: int) -> Iterator[tuple[int, None]]:
    if not place or chart.texts[place - 1] in (STOP, ","):
        yield place, None


def numbered(family: str, number: object) -> ByName:
    return ByName(f"{family} {number}")


def _travelled(line: str, name: str, point: int) -> WithFacts:
    """A Come bet that has its point stands as the line bet does on that point."""
    return WithFacts(ByName(line), Holds(craps.POINT, point), Travelled(name))


def _one_or_any(family: str) -> list[ByName]:
    """A bet on "a triple" may be on a named one, or on Any Triple."""
    return [ByName(family), ByName(f"any {family}")]


function_rule("opens_a_clause", _opens_a_clause, slow=True)
function_rule("bet_name", _name, slow=True)
function_rule("family", _family, slow=True)

# Whoever "bets me" something is on its other side.
rule("against_me", "(bet | bets | wagers) me | (bets | wagers) [<money>] [that] (i | you)")
rule("bet_word", "!<against_me> (bet | bets | wager | wagers | betting | stake | stakes)")
rule("stakes", "<bet_word> | wagered | wagering | staked | staking | risk | risks | risking")
words("stakes", "gamble put puts putting drop drops dropping")
rule("stakes", "(put | puts | putting) (down | up)")
rule("verb", "place | places | placed | placing", lambda: "place")
rule("verb", "buy | buys | bought | buying", lambda: "buy")
rule("verb", "lay | lays | laid | laying", lambda: "lay")
rule("verb", "hop | hops | hopped | hopping", lambda: "hop")
rule("takes", "take | takes | took | taking | taken")

# By its name.
rule("its_number", "[<a> | <my>] [number | point of] ({n} | {ns}) !- !(to <n>)")
rule("its_number", "[<a>] {n} - {n}", "{}-{}".format)
rule("its_number", "[<a>] (aces | ace)", lambda: 1)
rule("numbered", "{family} [<bet_word>] [on | of | for] | {verb} [<bet_word>] [on]")
rule("numbered", "(lay | lays | laid | laying) [<bet_word>] against", lambda: "lay")
rule("numbered", "[lay | laying | laid] [the] odds [<bet_word>] against", lambda: "odds against")
rule(
    "numbered", "(<takes> [the] [free | true] | free) odds [<bet_word>] (on | for)", lambda: "odds"
)
rule("by_name", "!main !chance !((with | against) <thrower>) {bet_name}")
rule("by_name", "!main {numbered} {its_number}", numbered)
rule("by_name", "place [<bet_word>] [on] {its_number} to lose", partial(numbered, "place to lose"))
rule(
    "by_name",
    "(hop | hopping) [on] [the | a] hard {n}",
    lambda total: [] if total % 2 else ByName(f"hop {total // 2}-{total // 2}"),
)
rule(
    "by_name",
    "{its_number} ({verb} | [as a] {family} <bet_word>)",
    lambda number, family: numbered(family, number),
)
rule("by_name", "{n} - {n} {family}", lambda one, other, family: ByName(f"{family} {one}-{other}"))
rule("either_number", "{its_number} or {its_number}", lambda *either: [*either])
rule(
    "either_number",
    "{its_number} (and | /) {its_number}",
    lambda *both: [WithFacts(number, Cue("each")) for number in both],
)
rule("by_name", "!main {numbered} {either_number}", numbered)
rule(
    "by_name",
    "{either_number} {family} [<bet_word>]",
    lambda number, family: numbered(family, number),
)
rule(
    "by_name",
    "do not pass [line] [<bet_word>] [is] (against | behind) {total}",
    lambda point: WithFacts(ByName("don't pass"), Holds(craps.POINT, point)),
)
rule(
    "goes_to",
    "[<bet_word>] [of <money_staked>] "
    "[went | moved | travelled | traveled | goes | [is] [now | sitting]] (to | on)",
)
rule("money_staked", "{money}", StakeGiven)
rule("by_name", "come <goes_to> {total}", partial(_travelled, "pass line", "Come"))
rule(
    "by_name",
    "do not come (<goes_to> | [<bet_word>] [is] (behind | against)) {total}",
    partial(_travelled, "don't pass", "Don't Come"),
)
rule(
    "by_name",
    "place to lose [<bet_word>] (on | against) {its_number}",
    partial(numbered, "place to lose"),
)
rule("behind_what", "{a_bet}", Wagered)
rule("by_name", "<bet_word> that {main}", partial(numbered, "main"))
rule("no_number", "!([<bet_word>] [on | of | against] <its_number>)")
rule("by_name", "(specific | particular | named) {family} <no_number>", ByName)
rule("by_name", "(a | an | the) !main !odds {family} <no_number>", _one_or_any)
rule("by_name", "!main !odds {family} <no_number> <bet_word>", _one_or_any)
rule(
    "by_name", "(specific | particular | single | one | <my>) number !<n>", lambda: ByName("single")
)
rule(
    "by_name",
    "[odds] behind (it | <behind_what> | !<a_bet>) | (free | line) odds | <takes> [the] odds",
    lambda: ByName("pass odds"),
)
rule(
    "by_name",
    "(the | on) do not !pass !come | [the] dark side | wrong way",
    lambda: ByName("don't pass"),
)
rule("by_name", "(on | back | backing) (the | <my>) chance !of !<n>", lambda: ByName("the chance"))

# By whom it sides with.
rule("sides_with", "back | backs | backed | backing | on | with | side with | siding with")
rule("with_the", "<sides_with> {thrower} [to win | winning]")
rule("with_the", "against <setter>", lambda: "caster")
rule("with_the", "(back | backing) !(!((the | a | <my>) chance)) <position>", lambda: "caster")
rule(
    "against_the",
    "<sides_with> {thrower} (to lose | losing) | "
    "(against | cover | covers | covering | fade | fading) {thrower}",
)
rule(
    "against_the",
    "<sides_with> <setter> [to win] | as <setter> | <setter> 's !(edge | advantage)",
    lambda: "caster",
)
rule(
    "against_the",
    "(on | back | backing) the main !of !<n> | (back | backing) !(!((the | a) main)) <position>",
    lambda: WithFacts("caster", Needs(hazard.CHANCE)),
)
rule(
    "a_bet",
    "[!<bet_name> <a> | <my> | that | this | each] [single | flat | side] {by_name} "
    "[<bet_word> | bettor]",
)
rule(
    "a_bet",
    "{thrower} ['s [[own] (<bet_word> | money)]]",
    lambda player: ByName(f"with the {player}"),
)
rule("a_bet", "{with_the}", lambda player: ByName(f"with the {player}", may_be_new=True))
rule("a_bet", "{against_the}", lambda player: ByName(f"against the {player}", may_be_new=True))

rule("on_number", "[<a>] [single] [number] ({n} !<counts> !(to <n> | - | /) | {ns})", OnNumber)
rule(
    "bet_on",
    "[on | in | for | back | backing] {a_bet} | "
    "(on | for | back | backs | backing | betting | bet) {on_number}",
)
rule("bet_on", "(on | that | for | of | if | <bet_word>) {whole}")
