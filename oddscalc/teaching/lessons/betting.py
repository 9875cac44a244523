"""The lessons on chips and bets."""

from collections.abc import Iterator
from fractions import Fraction

from oddscalc.betting.chain import Follower
from oddscalc.figures import percent, short_ratio
from oddscalc.games.craps import barred
from oddscalc.games.dice import Throw
from oddscalc.games.game import Phase
from oddscalc.games.hazard import MAIN
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.house import House
from oddscalc.markov.chain import End
from oddscalc.reading.find import find
from oddscalc.teaching.lessons.questions import Beat, Choice, Question
from oddscalc.teaching.line_bet import LineBet
from oddscalc.teaching.round_words import TERMS, standing, ways_words
from oddscalc.teaching.rounds import count, example_races, faces, losers, winners
from oddscalc.text.chips import rounding_words
from oddscalc.words import counted

AGAINST = "Don't Pass"
AGAINST_WINS = "craps or seven-out before natural or point made"


def chips(house: House) -> Iterator[Beat]:
    game, line_bet = house.game, LineBet.of(house)
    terms, stake = TERMS[game.name], line_bet.example_stake
    won = line_bet.winnings(stake)
    top, bottom = line_bet.price.numerator, line_bet.price.denominator
    called = (
        f" This bet is called the {terms.line}." if line_bet.posted and game.name == "craps" else ""
    )
    yield (
        f"Bets are made with chips, which stand for money. Before a round, anyone may put down "
        f"some chips, the stake, to bet that the {terms.player} will win.{called}"
    )
    if house.banks_all:
        yield "The house, which runs the table, pays the bets that win and takes those that lose."
    else:
        yield f"Usually it is the {terms.player} who makes it, and the other players who pay it."
    staked = "chip" if bottom == 1 else counted(bottom, "chip")
    pays = "The bet pays" if line_bet.posted else "Say that the bet pays"
    rule = rounding_words(house.chips.rounding, with_commission=False)
    rounded = "" if won == stake * line_bet.price else f" Here {rule}."
    yield (
        f"{pays} {short_ratio(line_bet.price, 12)}: a win brings {counted(top, 'chip')} for "
        f"every {staked} staked, and you keep your stake as "
        f"well. A loss costs the stake.{rounded}"
    )
    yield Question(
        f"You stake {counted(stake, 'chip')}, and the {terms.player} wins. How many chips do you "
        "pick up, counting your stake?",
        str(stake + won),
        f"You win {won} and keep your {stake}, which makes {stake + won}.",
        {str(won): "That is the win alone. The stake comes back too."},
        hint="Work out the win first, and then add the stake.",
    )
    yield Question(
        f"You have {counted(line_bet.chips, 'chip')} and stake {stake} of them. The {terms.player} "
        "loses. How many have you left?",
        str(line_bet.chips - stake),
        f"Only the stake is lost: {line_bet.chips} - {stake} = {line_bet.chips - stake}.",
        {str(line_bet.chips): "A stake that loses does not come back."},
        hint="Take the stake from what you had.",
    )
    yield f"The {terms.player} wins {percent(line_bet.win)} of all rounds. {_fairness(line_bet)}"


def _fairness(line_bet: LineBet) -> str:
    edge = line_bet.edge
    if not edge:
        return "At this price, neither side gains in the long run."
    verb = "loses" if edge > 0 else "gains"
    return f"In the long run, this bet {verb} {percent(abs(edge))} of the chips staked on it."


def against(house: House) -> Iterator[Beat]:
    game, offer = house.game, house.bet(AGAINST)
    if game.name != "craps" or not offer or offer.wins != AGAINST_WINS:
        return
    bet = find(AGAINST, house).bet
    follower = Follower(bet.watched_game, TWO_DICE)
    yield (
        f"You may also bet against the shooter. That bet is called {AGAINST}. It wins when the "
        "shooter loses the round, and loses when the shooter wins."
    )
    if barred(game) and offer.pushes:
        yield (
            f"There is one exception. On the come-out, {barred(game)} is barred: the bet neither "
            "wins nor loses, and you take your stake back. That is called a push."
        )
    offered = (
        Choice("win", "It wins", ("wins",)),
        Choice("lose", "It loses", ("loses",)),
        Choice("push", "It pushes: the stake comes back", ("pushes",)),
    )
    under_way = example_races(game, game.home)[0]
    plain_craps = [total for total in losers(game, game.home) if total != barred(game)]
    firsts = (*winners(game, game.home)[:1], *plain_craps[:1], *filter(None, [barred(game)]))
    for totals in (*([total] for total in firsts), [under_way.wins, under_way.loses]):
        state = follower.start
        for total in totals:
            state = state if type(state) is End else follower.after(state, Throw.of(*faces(total)))
        if type(state) is not End:
            continue
        phase, side = (
            under_way.phase if len(totals) > 1 else game.home,
            bet.settle(state.outcome).side,
        )
        result = game.rule(phase, totals[-1]).event.result
        why = f"but the {totals[-1]} is barred" if side == "push" else f"so {AGAINST} {side}s"
        yield Question(
            f"The throw is {totals[-1]}. What becomes of your bet?",
            str(side),
            f"The shooter {result}s, {why}.",
            {str(result): "That is the shooter's result, and you bet against the shooter."},
            offered,
            f"You have bet on {AGAINST}. {standing(game, phase)}",
            faces(totals[-1]),
            hint="Ask first whether the shooter wins or loses. Your bet does the opposite, unless "
            "the total is barred.",
        )


def side_bets(house: House, opening: Phase) -> Iterator[Beat]:
    game = house.game
    terms, examples = TERMS[game.name], example_races(game, opening)
    if not examples:
        return
    first, second = examples[0], examples[-1]
    ours, theirs = first.chips
    yield (
        f"Once there is a {terms.target}, two friends may bet with each other on the race. One "
        f"takes the {terms.target}, and the other takes the "
        f"{'Main' if opening.get(MAIN) else first.loses}. That is a side bet."
    )
    tally = f"The {first.wins} has {counted(ours, 'way')}, and the {first.loses} has {theirs}."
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
        hint="Count the ways in which the dice can make each total.",
    )
    yield (
        "To make the bet fair, each side puts in as many chips as its own total has ways, and the "
        f"winner takes them all. Here that is {ours} on the {first.wins} against {theirs} on the "
        f"{first.loses}."
    )
    price = short_ratio(Fraction(theirs, ours))
    reduced = "" if price == f"{theirs} to {ours}" else f", or more simply {price}"
    reduced += ". Any stakes in that proportion are fair"
    yield (
        f"A fair price is called true odds. Whoever takes the {first.wins} stands to win {theirs} "
        f"for a stake of {ours}, so the true odds against it are {theirs} to {ours}{reduced}."
    )
    ours, theirs = second.chips
    yield Question(
        f"Your friend puts {counted(theirs, 'chip')} on the {second.loses}. How many do you put "
        f"on the {second.wins}, to be fair?",
        str(ours),
        f"The {second.wins} has {counted(ours, 'way')}: {ways_words(second.wins)}.",
        {str(theirs): "Equal stakes are fair only for equal ways."} if ours != theirs else {},
        setting=standing(game, second.phase),
        hint=f"Put in a chip for each way in which the dice can make {second.wins}.",
    )
    yield Question(
        f"You have {counted(ours, 'chip')} on the {second.wins}, against {theirs} on the "
        f"{second.loses}. The {second.wins} comes first. How many chips do you pick up in all?",
        str(ours + theirs),
        f"The winner takes all: {ours} + {theirs} = {ours + theirs}.",
        {str(theirs): "That is what you gain. Your own chips come back too."},
        hint="The winner takes both piles.",
    )
    if house.bet(placed := f"Place {first.wins}"):
        solved = find(placed, house)
        if (pays := solved.bet.single_price) and solved.edge and solved.edge.per_bet > 0:
            yield (
                f'You may make this bet with the house too, where it is called "{placed}". But '
                f"the house pays {pays}, where {solved.true_odds} is fair. So it keeps "
                f"{percent(solved.edge.per_bet)} of the stakes in the long run: the house edge."
            )
