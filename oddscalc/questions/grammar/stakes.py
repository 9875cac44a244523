"""A bet with its stake, and a stake that stands apart."""

from functools import partial

from oddscalc.questions.bet_facts import ByName, Money, OnNumber, PaysOn, StakeGiven, Wagered
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import AskedEvent, Denied
from oddscalc.questions.grammar.bets import numbered
from oddscalc.questions.grammar.words import rule


def _against_a_denial(event: AskedEvent) -> list[Wagered]:
    """If somebody bets me that I cannot throw a 7, I win on a 7."""
    return [Wagered(event.event)] if isinstance(event, Denied) else []


def _both(first: ByName | OnNumber, second: ByName | OnNumber, stake: Money | None) -> WithFacts:
    return WithFacts(Wagered(second, stake), Wagered(first, stake))


rule("wager", "{bet_on}", Wagered)
rule("wager", "((bet | bets) me | bets) [that] {whole}", _against_a_denial)
rule(
    "wager",
    "<offers> [<me>] {at_price} that {whole}",
    lambda price, event: [WithFacts(w, PaysOn(price)) for w in _against_a_denial(event)],
)
rule(
    "wager",
    "[<a> | <my>] {money} [<bet_word> | worth] [in | of | at] ({a_bet} | !<a> {on_number}) | "
    "{stake} [<bet_word>] !(!(on | behind | against | odds)) {bet_on}",
    lambda stake, bet: Wagered(bet, stake),
)
rule(
    "wager",
    "{a_bet} (for | at | of | with) {stake} !([in | of | on] <by_name>) !(on <its_number>)",
    Wagered,
)
rule(
    "wager",
    "({verb} [a] {stake} [<bet_word>]) (on | against) {its_number}",
    lambda verb, stake, number: Wagered(numbered(verb, number), stake),
)
rule(
    "wager",
    "{stake} ({verb} on {its_number})",
    lambda stake, verb, number: Wagered(numbered(verb, number), stake),
)
rule(
    "wager",
    "(lay | lays | laid | laying) {money} [[in] odds | against (it | the point)] !odds !on "
    "!against",
    partial(Wagered, ByName("lay odds")),
)
rule("each", "each | apiece")
rule("two_numbers", "[both | each of] {its_number} (and | /) {its_number}")
rule(
    "wager",
    "{stake} (<each> on {two_numbers} | on {two_numbers} <each> | on !(!(both | each)) "
    "{two_numbers})",
    lambda stake, a, b: _both(OnNumber(a), OnNumber(b), stake),
)
rule(
    "wager",
    "{numbered} {two_numbers} [(for | at | with) {stake} <each>]",
    lambda name, a, b, stake=None: _both(numbered(name, a), numbered(name, b), stake),
)
rule(
    "wager",
    "{stake} <each> on [the] {family} {two_numbers}",
    lambda stake, name, a, b: _both(numbered(name, a), numbered(name, b), stake),
)
# A sum that stands apart from its bet needs a word to show that it is the stake.
rule(
    "wager",
    "(<stakes> | for | at | with | on | have | has | had | does | would | will | casting for) "
    "[a | an | <my>] {money}",
    StakeGiven,
)
rule("wager", "<opens_a_clause> {money}", StakeGiven)
rule("wager", "[<my>] {money} [<be>] (down | riding | at stake)", StakeGiven)
rule("wager", "<stakes> {bare_money} | <bet_word> (of | is | was) {stake}", StakeGiven)
rule(
    "wager",
    "[<a> | <my>] [winning] {money} (<bet_word> | <each> | (a | per) "
    "(time | go | bet | round | game | <one_throw>))",
    StakeGiven,
)
rule(
    "a_go",
    "(per | a | each | for (a | each | one)) "
    "(game | play | go | turn | <one_throw> [of <any_dice>])",
)
rule(
    "to_play",
    "(to (play | enter | <throw> !<any_dice>) | of playing) [[the | this | a | one] game] | <a_go>",
)
rule(
    "wager",
    "(<anybody> [must | have to | has to] (pay | pays) [a (stake | fee) of] | paying | [it] "
    "(cost | costs) [<me>] | "
    "(charge | charges) [<me>] | [a] (fee | cost | price | charge) [<to_play>] (of | is)) {stake} "
    "!if [<to_play>]",
    partial(StakeGiven, is_fee=True),
)
rule("wager", "{money} (to (play | enter) | [entry] fee)", partial(StakeGiven, is_fee=True))
