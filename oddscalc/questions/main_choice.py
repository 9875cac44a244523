"""Questions on the caster's choice: which Main is best, and whether the fee is worth paying.

They ask about no one bet, so they have a small grammar of their own.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from oddscalc import limits
from oddscalc.betting.language.numbers import number
from oddscalc.questions.chart import Fact, Grammar, KnownNames, ParseChart, numbers_at
from oddscalc.questions.small_talk import SMALL_TALK
from oddscalc.questions.tokens import words_of


class MainQuestion(NamedTuple):
    asks: Literal["best", "worst", "fee"] = "fee"
    main: int | None = None
    stake: str | None = None
    """As it was written, since only the house knows what its money is worth."""
    fee: str | None = None


@dataclass(frozen=True)
class _Said(Fact):
    field: str
    value: Any


def _share(chart: ParseChart, place: int) -> Iterator[tuple[int, str]]:
    if re.fullmatch(r"\d{0,3}\.?\d{1,6}", chart.texts[place]) and chart.texts[place + 1] == "%":
        yield place + 2, f"{chart.texts[place]}%"


_GRAMMAR = Grammar()
rule, words = _GRAMMAR.rule, _GRAMMAR.words

_GRAMMAR.function_rule("n", numbers_at)
_GRAMMAR.function_rule("share", _share)
rule("chips", "{n} [chip | chips]")
rule("chips", "(a | one) chip", lambda: "1")
for _sign in "$£€":
    rule("chips", f"{_sign} {{n}}", _sign.__add__)
words("i", "i you we one he she")
rule("caster", "<i> | [a | the] (caster | player)")
words("name", "name naming choose choosing pick picking call calling take")
words("stakes", "stake staking stakes bet betting bets wager wagering")
rule("in_hazard", "(in | at) [the game of] hazard | for <caster> | for me | .")

rule(
    "rank",
    "best | better | (most | more) (favourable | favorable | likely to win)",
    lambda: _Said("asks", "best"),
)
rule(
    "rank", "worst | least (favourable | favorable | likely to win)", lambda: _Said("asks", "worst")
)
rule("chance", "(odds | chance | chances) [of winning]")
rule("which", "(which | what) (main | mains) (is | are) [the] <rank> [one] [to <name>]")
rule("which", "[(which | what) (is | are)] [the] <rank> (main | mains) [to <name>]")
rule("which", "(which | what) main (gives | has) [<caster> | me] the <rank> <chance>")
rule("which", "(which | what) main should <caster> <name>", lambda: _Said("asks", "best"))

rule("amount", "{chips} | {share} [of (the | my) stake]", partial(_Said, "fee"))
rule("fee", "[the | a] fee [of <amount>] | (the | a) <amount> fee")
rule("number", "[the | a] [main [of]] {n} [as (the | my) main]", lambda n: _Said("main", number(n)))
rule("naming", "<name> ((the | a | my) [own] main | <number>)")
rule("paying", "(pay | paying) ((<fee> | <amount>) [(to | for) <naming>] | (to | for) <naming>)")
rule(
    "worth",
    "is <fee> [(to | for) <naming>] [ever] worth (it | paying | while) [(to | for) <naming>]",
)
rule(
    "worth",
    "is <fee> [(to | for) <naming>] [ever] worthwhile | is <naming> worth (<fee> | <amount> | it)",
)
rule("worth", "<is_it_wise> (<paying> | <naming>)")
rule(
    "worth",
    "is it better to (<naming> or [to] throw [for] it | throw [for] the main or [to] <name> it)",
)
rule("is_it_wise", "is it [ever] (worth | worthwhile [to]) | should <caster> | does it pay to")
rule("staked", "{chips}", partial(_Said, "stake"))
rule("stake", "(on | for | with | at) ([a | my] <stakes> of <staked> | [a] <staked> [<stakes>])")
rule("stake", "[if | when] ([<caster> [am | is | are]] <stakes> | (my | the) <stakes> is) <staked>")

rule("aside", "<in_hazard> | <stake> | [and | if] the fee is <amount>")
rule(
    "question",
    "<in_hazard>* <which> <in_hazard>* | <aside>* [when | (at | on) what stake] <worth> <aside>*",
)


def read_main_question(text: str, names: KnownNames) -> MainQuestion | None:
    """None unless the text is such a question, with one reading."""
    read = words_of(text, _GRAMMAR.vocabulary | SMALL_TALK | {"hundred", "thousand"})
    if len(read) > limits.QUESTION_WORDS or any(word.corrected for word in read):
        return None
    found = set()
    for parse in ParseChart(_GRAMMAR, text, read, names).whole("question"):
        said = {(each.field, each.value) for each in parse.facts if isinstance(each, _Said)}
        if len(dict(said)) == len(said):
            found.add(MainQuestion(**dict(said)))
    return found.pop() if len(found) == 1 else None
