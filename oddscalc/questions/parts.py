"""Every way to cut a bettor's question into its parts."""

from oddscalc.questions.bet_facts import AskedOf, ByName, Cue, OnNumber, PaysOn, Wagered
from oddscalc.questions.chart import Fact, Parse, ParseChart
from oddscalc.questions.events import AskedEvent
from oddscalc.questions.facts import Definition, Known, NumberOfDice, facts_of
from oddscalc.questions.figure import cues_in


def cuts_into_parts(chart: ParseChart) -> list[Parse]:
    """The parses that ask for a figure of some bet, the plainest first."""
    end = len(chart.words)
    reaching: list[dict[tuple[Fact, ...], None]] = [{} for _ in range(end + 1)]
    reaching[0][()] = None
    for place in range(end):
        for part in chart.parses("part", place) if reaching[place] else ():
            chart.spend(len(reaching[place]))
            for facts in reaching[place] if part.end > place else ():
                # Dice that are brought in twice may be other dice.
                new = (f for f in part.facts if f not in facts or isinstance(f, NumberOfDice))
                if _may_stand_together(longer := (*facts, *new)):
                    reaching[part.end][longer] = None
    whole = (
        f for place in range(end + 1) if chart.next_word(place) == end for f in reaching[place]
    )
    plainest_first = sorted(filter(_asks_of_a_bet, whole), key=len)
    return [Parse(end, (), _with_asked_of(facts)) for facts in plainest_first]


def _with_asked_of(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Once the stakes are given, "the edge on the yo" asks about one of the bets."""
    asked = next(place for place, fact in enumerate(facts) if isinstance(fact, Cue))
    if not any(each.stake for each in facts_of(facts[:asked], Wagered)):
        return facts
    later = (each for each in facts_of(facts[asked:], Wagered) if not each.stake)
    return (*facts, *(AskedOf(each.on) for each in later if not isinstance(each.on, AskedEvent)))


def _events_bet_on(facts: tuple[Fact, ...]) -> set[AskedEvent]:
    wagered = (each.on for each in facts_of(facts, Wagered))
    defined = (each.event for each in facts_of(facts, Definition))
    return {on for on in (*wagered, *defined) if isinstance(on, AskedEvent)}


def _may_stand_together(facts: tuple[Fact, ...]) -> bool:
    """A bet on an event stands alone. Without this test, a long question has thousands of cuts."""
    bet_on, known = _events_bet_on(facts), {each.event for each in facts_of(facts, Known)}
    paid_on = {each.event for each in facts_of(facts, PaysOn) if each.event}
    is_named = any(isinstance(each.on, ByName | OnNumber) for each in facts_of(facts, Wagered))
    return len(known) < 2 and not (bet_on and (is_named or len(bet_on | paid_on | known) > 1))


def _asks_of_a_bet(facts: tuple[Fact, ...]) -> bool:
    """Whether it has a cue. How likely a mere event is, only the stricter grammar may say."""
    cues = cues_in(facts)
    is_on_a_price = facts_of(facts, PaysOn) and cues & {"wins", "loses"}
    return bool(cues) and not (
        _events_bet_on(facts) and cues & {"chance", "odds", "lasts", "takes"} and not is_on_a_price
    )
