"""The lessons for a house, as data. The terminal and the web page both play them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from oddscalc.figures import percent, short_ratio
from oddscalc.games.dice import FAIR, SIDES, TOTALS, Throw, ways
from oddscalc.games.game import Event, Game, Phase, Stage
from oddscalc.houses.find import find
from oddscalc.houses.house import House
from oddscalc.markov.chain import End
from oddscalc.study.odds import odds
from oddscalc.teach.purse import Purse
from oddscalc.teach.questions import Beat, Choice, Lesson, Practice, Question, prediction
from oddscalc.teach.rounds import (
    ALL_WAYS,
    TERMS,
    Race,
    count,
    example_races,
    faces,
    first_taught,
    losers,
    may_choose,
    must_choose,
    openings,
    outlook,
    outlook_words,
    passing,
    races,
    standing,
    ways_words,
    winners,
)
from oddscalc.teach.working import Grid
from oddscalc.wagers.chips import ROUNDING_WORDS
from oddscalc.wagers.follow import Follower
from oddscalc.words import counted, listed

AGAINST = "Don't Pass"
AGAINST_WINS = "craps or seven-out before natural or point made"


def lessons(house: House) -> tuple[Lesson, ...]:
    """A lesson that the house's rules leave empty is left out."""
    game, opening = house.game, first_taught(house.game)
    planned = {
        "Two dice": _two_dice(),
        f"Main {opening.main}" if opening.main else "The come-out": _first_throw(game, opening),
        "The turn-about" if opening.main else "The point": _turn_about(game, opening),
        "Other Mains": _other_mains(house, opening),
        "Chips": _chips(house),
        "Betting against": _against(house),
        "Side bets": _side_bets(house, opening),
    }
    filled = (Lesson(title, tuple(beats)) for title, beats in planned.items())
    return tuple(lesson for lesson in filled if lesson.beats)


def _two_dice() -> Iterator[Beat]:
    common = max(TOTALS, key=count)
    small, middling = (next(t for t in TOTALS if count(t) == n) for n in (3, 4))
    yield (
        f"A die is a cube whose faces show 1 to {SIDES} spots. You throw two, and add up the spots "
        "on top. That sum is the total."
    )
    first, second = ways(common)[-2]
    yield Question(
        "What is the total?", str(common), f"{first} + {second} = {common}.", dice=(first, second)
    )
    yield (
        f"Think of one die as red and the other as white. A total of {small} can come in "
        f"{count(small)} ways: {ways_words(small)}, with the red die first."
    )
    yield Question(
        f"In how many ways can the dice make {middling}?",
        str(count(middling)),
        f"They are {ways_words(middling)}.",
        {str(count(middling) // 2): "Each pair counts twice, as either die may be the higher."},
    )
    rows = [[str(total), str(count(total)), ways_words(total)] for total in TOTALS]
    yield Grid(["Total", "Ways", "Red die, white die"], rows, ">><")
    yield f"That is {ALL_WAYS} ways in all, and each is as likely as any other."
    yield Question(
        "Which total will come most often?",
        str(common),
        f"{common} has {count(common)} ways, more than any other total.",
        {str(t): f"{t} has only {counted(count(t), 'way')}." for t in TOTALS if t != common},
    )


def _first_throw(game: Game, opening: Phase) -> Iterator[Beat]:
    terms = TERMS[game.name]
    yield (
        f"One player, the {terms.player}, throws the dice. Play goes in rounds, and the "
        f"{terms.player} wins or loses each one."
    )
    if opening.main:
        kept = "In this house it is always" if len(game.mains) == 1 else "For now, let it be"
        yield f"Each round has a key total, called the Main. {kept} {opening.main}."
        names = "At the table, a win is called a Nick and a loss an Out."
    else:
        yield "The first throw of a round is called the come-out."
        names = 'At the table, a come-out win is called a "natural"'
        names += ', and a loss "craps".' if losers(game, opening) else "."
    yield Grid([f"On the {terms.first}", "What it does"], outlook(game, opening), "<<")
    set_first = [each.wins for each in races(game, opening)]
    if set_first:
        yield f"A {terms.target} means that the round goes on. The next lesson shows how."
    won, lost = winners(game, opening), losers(game, opening)
    for total in dict.fromkeys(
        (*won[:1], *lost[:1], *set_first[1:2], *won[1:], *lost[-1:], *set_first[-1:])
    ):
        yield prediction(game, opening, total)
    yield names


def idle_totals(game: Game, under_way: Race) -> list[int]:
    """Totals that settle a first throw and now do nothing, the most tempting first."""
    opening, idle = Phase(under_way.phase.main), game.totals(under_way.phase, Event.NOTHING)
    tempting = (*winners(game, opening), *reversed(losers(game, opening)))
    return [total for total in dict.fromkeys((*tempting, *idle)) if total in idle]


def _turn_about(game: Game, opening: Phase) -> Iterator[Beat]:
    terms, examples = TERMS[game.name], example_races(game, opening)
    if not examples:
        return
    first, second = examples[0], examples[-1]
    rival = f"the Main, {first.loses}," if opening.main else f"a {first.loses}"
    yield (
        f"Once there is a {terms.target}, the round is a race between two totals. The "
        f"{terms.player} throws on until the {terms.target} comes again, and wins, or {rival} "
        "comes first, and loses. No other total counts."
    )
    if first.loses in winners(game, opening):
        yield (
            f"This is what trips most beginners. {first.loses} wins on the {terms.first}, and "
            "loses on every throw after it."
        )
    idle = idle_totals(game, first)
    yield "Here is a whole round."
    yield from _script(game, opening, [first.wins, idle[0], idle[1], first.wins])
    yield "And another."
    yield from _script(game, opening, [second.wins, idle_totals(game, second)[2], second.loses])
    if not opening.main:
        yield f"Losing in that way is called a seven-out. {passing(game)}"
    yield Practice(opening)


def _script(game: Game, phase: Phase, totals: Sequence[int]) -> Iterator[Question]:
    for total in totals:
        yield prediction(game, phase, total)
        phase = game.table[phase][total].to


def first_throw_grid(game: Game) -> Grid:
    rows = [
        [str(at.main), listed(winners(game, at)) or "none", listed(losers(game, at)) or "none"]
        for at in openings(game)
    ]
    return Grid(["Main", "Wins at once", "Loses at once"], rows, "><<")


def changeable_totals(game: Game) -> list[int]:
    """Totals that are no Main, and whose first throw depends on the Main."""
    return [
        total
        for total in TOTALS
        if total not in game.mains
        and len({game.table[at][total].event for at in openings(game)}) > 1
    ]


def _other_mains(house: House, taught: Phase) -> Iterator[Beat]:
    game = house.game
    others = [at for at in openings(game) if at != taught]
    if not others:
        return
    lead = f"The Main need not be {taught.main}. Before each round the caster"
    if game.stage(game.home) is Stage.MAIN_THROW:
        yield f"{lead} throws for it: {outlook_words(game, game.home)}"
        stray = max(set(TOTALS) - set(game.mains), key=lambda t: (t in winners(game, taught), t))
        yield from (prediction(game, game.home, total) for total in (stray, taught.main or 0))
    else:
        yield f"{lead} chooses it: {listed(game.mains)}."
    changeable = changeable_totals(game)
    watch = f" Watch {listed(changeable, 'and')}." if changeable else ""
    yield f"Each Main has its own first throw. Any total not in its row becomes the Chance.{watch}"
    yield first_throw_grid(game)
    cases = [(others[0], others[0].main or 0), (others[0], taught.main or 0)]
    for total in changeable:
        usual = game.table[taught][total].event
        cases.append((next(at for at in others if game.table[at][total].event != usual), total))
    yield from (prediction(game, at, total) for at, total in cases)
    if later := races(game, others[-1]):
        yield "The race is the same under every Main: the Chance wins, and the Main loses."
        under_way = next((each for each in later if each.wins != taught.main), later[0])
        for total in dict.fromkeys((taught.main or 0, under_way.loses)):
            yield prediction(game, under_way.phase, total)
    if may_choose(house) and not must_choose(house):
        yield "For a fee, the caster may choose the Main instead of throwing for it."
    yield Practice(game.home)


def _chips(house: House) -> Iterator[Beat]:
    game, purse = house.game, Purse.of(house)
    terms, stake = TERMS[game.name], purse.example_stake
    won = purse.winnings(stake)
    top, bottom = purse.price.numerator, purse.price.denominator
    called = f" This bet is called the {terms.line}." if game.name == "craps" else ""
    yield (
        f"Bets are made with chips, which stand for money. Before a round, anyone may put down "
        f"some chips, the stake, to bet that the {terms.player} will win.{called}"
    )
    rounded = f" Here {ROUNDING_WORDS[house.chips.rounding]}." * (won != stake * purse.price)
    yield (
        f"The bet pays {short_ratio(purse.price, 12)}: a win brings {counted(top, 'chip')} for "
        f"every {counted(bottom, 'chip').removeprefix('1 ')} staked, and you keep your stake as "
        f"well. A loss costs the stake.{rounded}"
    )
    yield Question(
        f"You stake {counted(stake, 'chip')}, and the {terms.player} wins. How many chips do you "
        "pick up, counting your stake?",
        str(stake + won),
        f"You win {won} and keep your {stake}, which makes {stake + won}.",
        {str(won): "That is the win alone. The stake comes back too."},
    )
    yield Question(
        f"You have {counted(purse.chips, 'chip')} and stake {stake} of them. The {terms.player} "
        "loses. How many have you left?",
        str(purse.chips - stake),
        f"Only the stake is lost: {purse.chips} - {stake} = {purse.chips - stake}.",
        {str(purse.chips): "A stake that loses does not come back."},
    )
    yield f"The {terms.player} wins {percent(purse.win)} of all rounds. {_fairness(purse)}"


def _fairness(purse: Purse) -> str:
    edge = 1 - purse.win * (1 + purse.price)
    if not edge:
        return "At this price, neither side gains in the long run."
    verb = "loses" if edge > 0 else "gains"
    return f"In the long run, this bet {verb} {percent(abs(edge))} of the chips staked on it."


def _against(house: House) -> Iterator[Beat]:
    game, offer = house.game, house.bet(AGAINST)
    if game.name != "craps" or not offer or offer.wins != AGAINST_WINS:
        return
    bet = find(AGAINST, house).bet
    follower = Follower(bet.course, FAIR)
    yield f"You may also bet that the shooter will lose. That bet is called {AGAINST}."
    if game.bar and offer.pushes:
        yield (
            f"There is one exception. On the come-out, {game.bar} is barred: the bet neither wins "
            "nor loses, and you take your stake back. That is called a push."
        )
    offered = (
        Choice("win", "It wins", ("wins",)),
        Choice("lose", "It loses", ("loses",)),
        Choice("push", "It pushes: the stake comes back", ("pushes",)),
    )
    under_way = example_races(game, game.home)[0]
    plain_craps = [total for total in losers(game, game.home) if total != game.bar]
    firsts = (*winners(game, game.home)[:1], *plain_craps[:1], *filter(None, [game.bar]))
    for totals in (*([total] for total in firsts), [under_way.wins, under_way.loses]):
        state = follower.start
        for total in totals:
            state = state if type(state) is End else follower.after(state, Throw.of(*faces(total)))
        if type(state) is not End:
            continue
        phase, side = under_way.phase if totals[1:] else game.home, bet.settle(state.outcome).side
        shooter = "wins" if game.table[phase][totals[-1]].event.wins else "loses"
        why = f"but the {totals[-1]} is barred" if side == "push" else f"so {AGAINST} {side}s"
        yield Question(
            f"The throw is {totals[-1]}. What becomes of your bet?",
            str(side),
            f"The shooter {shooter}, {why}.",
            {shooter[:-1]: "That is the shooter's result, and you bet against the shooter."},
            offered,
            f"You have bet on {AGAINST}. {standing(game, phase)}",
            faces(totals[-1]),
        )


def _side_bets(house: House, opening: Phase) -> Iterator[Beat]:
    game = house.game
    terms, examples = TERMS[game.name], example_races(game, opening)
    if not examples:
        return
    first, second = examples[0], examples[-1]
    ours, theirs = first.chips
    yield (
        f"Once there is a {terms.target}, two friends may bet with each other on the race. One "
        f"takes the {terms.target}, and the other takes the "
        f"{'Main' if opening.main else first.loses}. That is a side bet."
    )
    tally = f"{first.wins} has {counted(ours, 'way')}, and {first.loses} has {theirs}."
    yield Question(
        f"Which is likelier to come first, {first.wins} or {first.loses}?",
        "neither" if ours == theirs else str(max(first.wins, first.loses, key=count)),
        tally,
        {"neither": "Two totals are level only if they have as many ways."}
        if ours != theirs
        else {},
        (
            Choice(str(first.wins), f"{first.wins} is likelier"),
            Choice(str(first.loses), f"{first.loses} is likelier"),
            Choice("neither", "Neither: they are level"),
        ),
        standing(game, first.phase),
    )
    yield (
        "To make the bet fair, each side puts in as many chips as its own total has ways, and the "
        f"winner takes them all. Here that is {ours} on the {first.wins} against {theirs} on the "
        f"{first.loses}. A fair price like this is called true odds: "
        f"{short_ratio(Fraction(theirs, ours))} against the {first.wins}."
    )
    ours, theirs = second.chips
    yield Question(
        f"Your friend puts {counted(theirs, 'chip')} on the {second.loses}. How many do you put "
        f"on the {second.wins}, to be fair?",
        str(ours),
        f"{second.wins} has {counted(ours, 'way')}: {ways_words(second.wins)}.",
        {str(theirs): "Equal stakes are fair only for equal ways."} if ours != theirs else {},
        setting=standing(game, second.phase),
    )
    yield Question(
        f"You have {counted(ours, 'chip')} on the {second.wins}, against {theirs} on the "
        f"{second.loses}. The {second.wins} comes first. How many chips do you pick up in all?",
        str(ours + theirs),
        f"The winner takes all: {ours} + {theirs} = {ours + theirs}.",
        {str(theirs): "That is what you gain. Your own chips come back too."},
    )
    if house.bet(placed := f"Place {first.wins}"):
        answer = odds(find(placed, house))
        if answer.pays and answer.edge and answer.edge.per_bet > 0:
            yield (
                f"The house takes such a bet too, but for less than true odds. Its {placed} pays "
                f"{answer.pays}, where {answer.true_odds} is fair. So it keeps "
                f"{percent(answer.edge.per_bet)} of the stakes in the long run: the house edge."
            )
