"""What a bettor's question says: its figure, its bets, their stakes and prices, and how many."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import Price
from oddscalc.games.craps import OddsLimit
from oddscalc.questions.chart import Fact
from oddscalc.questions.events import AskedEvent, HowMany

CueWord: TypeAlias = Literal[
    "chance", "odds", "edge", "vig", "fair", "true odds", "average", "keeps", "pays", "gets",
    "wins", "loses", "to lose", "pushes", "if won", "lasts", "settled", "takes", "until",
    "should", "banker", "each",
]  # fmt: skip


@dataclass(frozen=True)
class Cue(Fact):
    """Words that point to the figure that is asked for. `figure.py` weighs them together."""

    word: CueWord


class Money(NamedTuple):
    amount: Fraction
    unit: str = ""
    """A sign such as "$", a word such as "chip", or nothing."""


class ByName(NamedTuple):
    """A bet or a system by its name, or several bets by the name of their family: "a hardway"."""

    name: str
    may_be_new: bool = False
    """Whether the words may mean a bet that is made in mid-round, at true odds."""


class OnNumber(NamedTuple):
    """Whichever bet the table means by "on the 6"."""

    number: int


@dataclass(frozen=True)
class Wagered(Fact):
    """A bet, with the stake that stands beside it."""

    on: ByName | OnNumber | AskedEvent
    stake: Money | None = None


@dataclass(frozen=True)
class AskedOf(Fact):
    """Of several bets, the question is about one: "what do the odds pay?"."""

    on: ByName | OnNumber


@dataclass(frozen=True)
class StakeGiven(Fact):
    money: Money
    is_fee: bool = False
    """Whether it is paid to play, and so is gone even after a win."""


class PayInMoney(NamedTuple):
    """A pay that is given in money."""

    kind: Literal["wins", "nets", "gets back", "loses", "likewise"]
    """One that is "likewise" takes the verb before: "you win $5 on a 6, and $2 on a 5"."""
    money: Money
    per_pip: bool = False


NOTHING = PayInMoney("gets back", Money(Fraction(0)))
AskedPay: TypeAlias = Price | Side | PayInMoney


@dataclass(frozen=True)
class PaysOn(Fact):
    """What one event pays. With no event, it is what the bet pays when it wins."""

    paid: AskedPay
    event: AskedEvent | None = None


@dataclass(frozen=True)
class Otherwise(Fact):
    paid: AskedPay


@dataclass(frozen=True)
class WithOdds(Fact):
    limit: OddsLimit | None
    """None for the most that the house allows."""


@dataclass(frozen=True)
class Vig(Fact):
    """A change to the bet's commission."""

    on_wins_only: bool | None = None
    rate: Fraction | None = None


@dataclass(frozen=True)
class PlayedFor(Fact):
    """How long the bet is played. So many throws an hour are multiplied by the hours."""

    count: int
    unit: Literal["bets", "throws", "hours"]
    hourly: bool = False


@dataclass(frozen=True)
class OfThem(Fact):
    """How many of the bets that are played are to win, or to lose."""

    many: HowMany


class WithoutPushes(Fact):
    """Pushes are to be left out."""


class SaysI(Fact):
    """The one who asks speaks of themselves."""


class SaysHe(Fact):
    """Somebody else is spoken of, who may be on the other side of the bet."""
