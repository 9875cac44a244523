"""What a bet pays: one price, or a price or a sum for each of its outcomes."""

from fractions import Fraction
from functools import partial

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import Price
from oddscalc.games.throw_marks import Total
from oddscalc.questions.bet_facts import (
    NOTHING,
    AskedPay,
    ByName,
    Cue,
    Money,
    Otherwise,
    PayInMoney,
    PaysOn,
    Wagered,
)
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import BareNumber
from oddscalc.questions.grammar.numbers import any_of
from oddscalc.questions.grammar.words import rule, words


def _in_the_field(times: int) -> WithFacts:
    """Only of the Field does "pays double" surely mean 2 to 1."""
    return WithFacts(Price(Fraction(times)), Wagered(ByName("field")))


def _of_a_win(paid: AskedPay) -> list[PaysOn]:
    """A pay that names no outcome is that of a win."""
    is_a_win = isinstance(paid, Price) or (isinstance(paid, PayInMoney) and paid.kind != "loses")
    return [PaysOn(paid)] if is_a_win and paid != NOTHING else []


words("me", "me you us him her them")
words("pays", "pay pays paid paying")
words("offers", "lays offer offers offered offering give gives giving given quoted")
words("wins", "win wins won earn earns gain gains")
words("receives", "get gets got receive receives received collect collects")
rule("backer", "[<anybody> | it | this | that] (will | would | only | then)*")
rule(
    "payer",
    "[it | they | this | that | he | she | [the] <house> | <setter> | [the] groom porter | "
    "<another>] (will | would | only | is | are)*",
)
rule("pays_me", "<payer> (<pays> [off | out] | <offers>) [<me> | <thrower>] [only | just]")
rule("pays_me", "<backer> ((<be> | <receives>) (paid | offered | handed | given) [off] | <wins>)")
rule("pays_me", "(a | the) (payout | payoff | prize) (is | of)")
rule("i_get", "<pays_me> | <backer> (<receives> | <be> [only] getting)")
rule("own_stake", "(<my> | the) [original] ([<money> [dollar]] <bet_word> | money | <money>)")

rule(
    "stake_back", "(plus | and) [<receives> | keep | returning | return] [back] <own_stake> [back]"
)
rule("pay_line", "!and <stake_back>")

rule("paid", "<i_get> [at] ({at_price} | {true_odds}) | at ({at_price} | {true_odds})")
rule(
    "paid",
    "(i | we) (pay | offer | give) [<me>] {at_price}",
    lambda price: WithFacts(price, Cue("banker")),
)
rule("paid", "<pays_me> {stake} !back", partial(PayInMoney, "wins"))
# To "get $5" for a stake of $1 is to win $5, or to win $4.
rule(
    "paid",
    "<backer> <receives> {stake} !back",
    lambda money: [PayInMoney("wins", money), PayInMoney("gets back", money)],
)
rule(
    "paid",
    "<i_get> {stake} (<stake_back> | profit | net) | "
    "<my> [net] profit is {stake} | <backer> (profit | profits) {stake}",
    partial(PayInMoney, "nets"),
)
rule("paid", "<i_get> ({stake} back | back {stake})", partial(PayInMoney, "gets back"))
rule(
    "paid",
    "<backer> (<lose> | owe | owes) {stake} | <anybody> [will | must] (pay | pays) [<me>] {stake}",
    partial(PayInMoney, "loses"),
)
rule("paid", "<backer> (<lose> [<own_stake> | it] | <be> a (loss | loser))", lambda: Side.LOSE)
rule("paid", "[<i_get>] nothing [back | happens]", lambda: NOTHING)
rule(
    "paid",
    "<backer> (push | pushes | <be> a (push | tie) | <receives> <own_stake> back | break even)",
    lambda: Side.PUSH,
)
rule("in_the_field", "[<pays_me>] double", partial(_in_the_field, 2))
rule("in_the_field", "[<pays_me>] (triple | triples)", partial(_in_the_field, 3))

rule("pay_on", "(if | when | whenever | for | on | with | by) [the] {whole}")
# One throw has one total, so "2 and 12 pay double" means either.
rule("a_total", "[the] {n}", Total)
rule(
    "each_total",
    "[both] {a_total} (, {a_total})* and {a_total} !<counts> [both | each]",
    lambda *each: BareNumber(any_of(*each)),
)
rule("pay_on", "(on | for) {each_total}")
rule("pay_line", "({paid} | {at_price} | {in_the_field}) {pay_on}", PaysOn)
rule(
    "pay_line",
    "({pay_on} [then] | [if] [the] ({things} | {each_total}) | [<throw>] {things} and) "
    "({paid} | !(!<pays>) {in_the_field})",
    lambda event, paid: PaysOn(paid, event),
)
rule("pay_line", "(<pays_me> {at_price} | {at_price}) against !<thrower> {whole}", PaysOn)
rule(
    "pay_line",
    "{money} {pay_on}",
    lambda money, event: PaysOn(PayInMoney("likewise", money), event),
)
rule("pay_line", "{paid} | {at_price} | {true_odds}", _of_a_win)
rule("pay_line", "<backer> <lose> {stake}", lambda money: Otherwise(PayInMoney("loses", money)))
rule("pay_line", "(instead of | rather than | not) [the] [usual] (<at_price> | <stake> | double)")

rule("shown", "(the | whatever) (<number> | <pips> | amount | total | sum) [of <pips>] [<in_view>]")
rule(
    "a_pip", "{money} (for (each | every) | per | times) ((pip | spot | dot) [<in_view>] | <shown>)"
)
rule(
    "a_pip",
    "<shown> in {unit} | that many {unit} | as many {unit} as <shown> | "
    "(the | a) number of {unit} (equal to <shown> | <in_view>)",
    partial(Money, Fraction(1)),
)
rule("pay_line", "<i_get> {a_pip}", lambda money: PaysOn(PayInMoney("wins", money, per_pip=True)))
rule(
    "pay_line",
    "(<i_get> back | <backer> <receives>) {a_pip}",
    lambda money: PaysOn(PayInMoney("gets back", money, per_pip=True)),
)

rule("anything_else", "(anything | everything) else | the rest")
rule("anything_else", "(any | every | all) other [<number> | <throws> | total | totals | sum]")
rule("otherwise", "otherwise | [or] else | if not | (for | on | with | if <gets>) <anything_else>")
rule("otherwise", "if (it | <anybody>) <will> not | if <anybody> lose")
rule("pay_line", "(<otherwise> | <anything_else>) {paid} | {paid} <otherwise>", Otherwise)
