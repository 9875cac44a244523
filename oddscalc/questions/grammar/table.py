"""The words that the tables share: the games, their players, and where a round stands."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from oddscalc.games import craps, hazard
from oddscalc.questions.chart import ParseChart, WithFacts
from oddscalc.questions.events import (
    FIRST_THROW,
    AskedEvent,
    Counted,
    Denied,
    InARow,
    InGame,
    OnDieOrThrow,
)
from oddscalc.questions.facts import (
    CRAPS,
    HAZARD,
    AtHouse,
    ForTheMain,
    Holds,
    InTheTurn,
    MayTakeASide,
    Needs,
    OfTheThrower,
    OnTheComeOut,
    Playing,
)
from oddscalc.questions.grammar.words import function_rule, rule, spans, words
from oddscalc.questions.tokens import STOP

_ASK = re.compile(r"(chances?|probability|likelihood|likely|often|the odds) ")
_LONGEST_NAME = 3
_OPEN_A_CLAUSE = (STOP, ",", "if", "when", "where", "while")


def words_of_game(game: Playing, name: str, template: str, event: AskedEvent) -> None:
    """Add words that mean one event, and that name the game."""
    rule(name, template, lambda: WithFacts(event, game))


def _on_the_come_out(event: AskedEvent) -> WithFacts:
    """An event of the game, such as a natural, says by itself when it can come."""
    return WithFacts(event, CRAPS) if event.has(InGame) else WithFacts(event, CRAPS, OnTheComeOut())


def _outside_what_is_asked(chart: ParseChart, place: int) -> Iterator[tuple[int, None]]:
    """In "the chance that he sets a point of 4 and makes it", the point is not yet set."""
    clause = [*takewhile(lambda word: word not in _OPEN_A_CLAUSE, reversed(chart.texts[:place]))]
    if not _ASK.search(" ".join(reversed(clause)) + " "):
        yield place, None


def _house_name(chart: ParseChart, place: int) -> Iterator[tuple[int, str]]:
    for end, text in spans(chart, place, _LONGEST_NAME):
        if house := chart.names.house_called(text):
            yield end, house


function_rule("house_name", _house_name, slow=True)
function_rule("outside_what_is_asked", _outside_what_is_asked, slow=True)

rule("game", "[bank | casino | standard | regular] craps", lambda: CRAPS)
rule("game", "traditional hazard", lambda: WithFacts(AtHouse("hazard-traditional"), HAZARD))
rule("game", "hazard", lambda: HAZARD)
rule("game", "{house_name} [craps]", AtHouse)

rule(
    "thrower",
    "[a | an | the | each | any] [average | typical | new | next | given | craps]* shooter",
    lambda: WithFacts("shooter", CRAPS, OfTheThrower()),
)
rule("thrower", "[a | the] caster", lambda: WithFacts("caster", HAZARD, OfTheThrower()))
rule("setter", "[a | the] (setter | fader)", lambda: HAZARD)
rule("setting", "(as | for | <person> <be>) <thrower> | <thrower> [is] coming out")

# Where the round stands.
rule("its", "[the | a | <my> | <thrower> 's]")
rule(
    "is_now",
    "[has | have] <be> [now | already] [set | established] [at | on | as | to] | of | on | at | "
    "= | 's",
)
rule("total", "[a | an | the] {n} !<counts>")
rule("past_throw", "<person> [have | has | had] [just] (threw | thrown | rolled | got | cast)")
words("sets", "set sets establish establishes established establishing")
words("calls", "call calls called calling name names named naming choose chooses chose chosen")
words("calls", "choosing pick picks picked picking")
rule("has_set", "[<person>] [have | has] [just] <sets> | <past_throw> | <person> (have | has)")
rule(
    "point", "<its> point [<is_now>] {total} | {total} (<be> | as | for) <its> point | a {n} point"
)
rule("point", "<has_set> (<its> point of {total} | {total} (as | for) <its> point)")
rule(
    "point",
    "<its> <come_out> [<throws>] (was | is) {total} | <past_throw> {total} <on_first_throw>",
)
rule("point", "the puck [is] on {total} | {ns} the point")
rule("held", "{point}", lambda n: WithFacts(Holds(craps.POINT, n), CRAPS))
rule(
    "main",
    "<its> main [<is_now>] {total} | {total} (<be> | 's | [named | called] as | for) <its> main | "
    "{total} [already] the main | a {n} main",
)
rule(
    "main",
    "[<person>] [have | has | always] (<calls> | <sets>) "
    "({total} (as | for) <its> main | <its> main [of] {total}) | "
    "[<person>] [have | has | always] <calls> {total} | <has_set> <its> main of {total}",
)
rule("main", "(keep | keeps) calling {total} [as <its> main] | <its> main which is {total}")
rule("main", "{ns} the main | having <calls> {total}")
rule("held", "{main}", lambda n: WithFacts(Holds(hazard.MAIN, n), HAZARD))
rule("chance", "<its> chance [<is_now>] {total} | {total} (<be> | 's | as | for) <its> chance")
rule("chance", "[<person>] (<throw> | got | gets | <sets>) {total} (as | for) <its> chance")
rule(
    "chance",
    "(<has_set> | <thrower> has) <its> chance of {total} | <its> first <throws> was {total}",
)
rule(
    "chance",
    "([<person>] [have | has] [then] (threw | thrown | rolled)) {total} [<on_first_throw>]",
)
rule("chance", "{ns} the chance")
rule("held", "{chance}", lambda n: WithFacts(Holds(hazard.CHANCE, n), Needs(hazard.MAIN)))
rule("is_set", "[has | have] <be> (set | up | established | called) | already (set | called)")
rule("takes_a_side", "against", lambda: MayTakeASide("against"))
rule("takes_a_side", "(on | for) !(!<main>)", lambda: MayTakeASide("on the main"))
rule(
    "position",
    "(with | ([sitting] on | for) !<main> | at | if | when | given [that] | once | under | after | "
    "<takes_a_side> | <opens_a_clause> (on | for) | <outside_what_is_asked>) "
    "<held> [[and | against !(!<main>) | to | with] <held>] [<is_set>]",
)
rule("setting", "<position>")
rule(
    "setting", "[<person>] (throw | throws) for <its> main", lambda: WithFacts(ForTheMain(), HAZARD)
)
rule("new_main", "(a | the) [new | fresh] main")
rule(
    "setting",
    "(with | when | if | <opens_a_clause>) "
    "(<new_main> [<be>] thrown [for] | throwing for <new_main> | a "
    "thrown main | thrown "
    "mains) "
    "[rather than chosen | each (time | round)]",
    lambda: HAZARD,
)

# The first throw of a round, and what comes on it.
rule("come_out", "come out | comeout")
rule(
    "on_first_throw",
    "(on | in | with | at) [the | a | <my>] [very] (first | opening) [<throws>] | "
    "first <one_throw>",
)
rule("on_first_throw", "(on | in | during) [the | a | <my>] <come_out> [<throws>]", lambda: CRAPS)
rule(
    "on_first_throw",
    "at once | immediately | instantly | outright | (straight | right) (away | off)",
)
rule(
    "clause",
    "[<gets>] {things} (on | in) [the | a | <my>] <come_out> [<throws>]",
    _on_the_come_out,
)
rule("clause", "[<person>] <will>* [(go | goes) on to] {in_game}")
rule("clause", "[<person>] <not> {in_game}", Denied)
rule("clause", "[<person>] <will>* {in_game} <on_first_throw>", partial(OnDieOrThrow, FIRST_THROW))
rule("clause", "[<gets>] {of_a_round} <on_first_throw>", partial(OnDieOrThrow, FIRST_THROW))
rule("clause", "[a] first <throws> {of_a_round}", partial(OnDieOrThrow, FIRST_THROW))
rule("whole", "[<person>] <will>* {in_game} {running}", lambda event, n: InARow(n, event))
rule("clause", "[<person>] <will>* {in_game} {often}", lambda event, n: Counted(n, event, "throws"))
rule("named", "{of_a_round}")
rule("stated", "(the | a) <come_out> [<throws>] <will>* <shows> {things}", _on_the_come_out)
rule(
    "a_turn",
    "(a | an | the | one | <my> | (<thrower> | a player) 's) [single | average | typical | craps]*",
)
rule("setting", "(in | during | within) <a_turn> (turn | hand) | before the dice pass", InTheTurn)
