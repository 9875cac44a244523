"""The lessons that only Craps has, on its other bets. Rulings give the answers."""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm

from oddscalc.analysis.ruling import WagerRecord
from oddscalc.document.model import TextTable
from oddscalc.figures import percent, ratio
from oddscalc.games.craps import POINT_MADE, POINT_ON, SEVEN, SEVEN_OUT, barred
from oddscalc.games.dice_choice import USUAL_DICE
from oddscalc.games.game import NOTHING, Game
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.play.wager import PaidWager
from oddscalc.reading.find import find
from oddscalc.reading.ruling import read_ruling
from oddscalc.teaching.lessons.questions import AnswerChoice, LessonPart, LessonQuestion, reason
from oddscalc.teaching.line_bet import LineBet
from oddscalc.teaching.round_words import standing
from oddscalc.teaching.rounds import (
    ALL_WAYS,
    count,
    example_races,
    faces,
    losers,
    races,
    winners,
)
from oddscalc.words import capitalised, counted, listed, with_article

_AGAINST = "craps or seven-out before natural or point made"
_WINS_OR_LOSES = (
    AnswerChoice("win", "It wins", ("wins",)),
    AnswerChoice("lose", "It loses", ("loses",)),
)
_DONT_PASS = (*_WINS_OR_LOSES, AnswerChoice("push", "It pushes: the stake comes back", ("pushes",)))
_COME = (
    *_WINS_OR_LOSES,
    AnswerChoice("move", "It moves to that number", ("moves",)),
    AnswerChoice("stay", "Nothing: it stays where it is", ("stays", "nothing")),
)


def has_usual_race_calls(game: Game) -> bool:
    """Whether a point ends only in a made point or a seven-out, as its bets take it to."""
    rules = (rule for at in game.phases(POINT_ON) for rule in game.table[at].values())
    return all(rule.event in (POINT_MADE, SEVEN_OUT, NOTHING) for rule in rules)


def _is_standard(house: House, name: str) -> bool:
    offer = house.bet(name)
    return offer is not None and not offer.own


def _paid(house: House, totals: list[int], bet: str) -> PaidWager | None:
    """How these throws settle the bet, if they do."""
    throws = ["{}-{}".format(*faces(total)) for total in totals]
    (record,) = read_ruling(throws, [bet], house, None, None, USUAL_DICE).bets
    payment = record.payment if isinstance(record, WagerRecord) else None
    return payment if isinstance(payment, PaidWager) else None


def against(house: House) -> Iterator[LessonPart]:
    game, offer = house.game, house.bet("Don't Pass")
    if not offer or offer.wins != _AGAINST or not has_usual_race_calls(game):
        return
    yield (
        "You may also bet against the shooter. That bet is called Don't Pass. It wins when the "
        "shooter loses the round, and loses when the shooter wins."
    )
    if barred(game) and offer.pushes:
        yield (
            f"There is one exception. On the come-out, {barred(game)} is barred: the bet neither "
            "wins nor loses, and you take your stake back. That is called a push."
        )
    plain_craps = [total for total in losers(game, game.home) if total != barred(game)]
    firsts = (*winners(game, game.home)[:1], *plain_craps[:1], *filter(None, [barred(game)]))
    scripts = [(game.home, [total]) for total in firsts]
    scripts += [(at.phase, [at.target, at.loser]) for at in example_races(game, game.home)[:1]]
    for phase, (*before, total) in scripts:
        if not (paid := _paid(house, [*before, total], offer.name)):
            continue
        side, result = paid.settlement.side, game.rule(phase, total).event.result
        why = f"but the {total} is barred" if side == "push" else f"so Don't Pass {side}s"
        yield LessonQuestion(
            f"The throw is {total}. What becomes of your bet?",
            str(side),
            f"The shooter {result}s, {why}.",
            {str(result): "That is the shooter's result, and you bet against the shooter."},
            _DONT_PASS,
            f"You have bet on Don't Pass. {standing(game, phase)}",
            faces(total),
            hint="Ask first whether the shooter wins or loses. Your bet does the opposite, unless "
            "the total is barred.",
        )


def placing(house: House) -> Iterator[LessonPart]:
    """The end of the lesson on side bets, if the house takes the very bet that it taught."""
    for race in example_races(house.game, house.game.home)[:1]:
        placed = f"Place {race.target}"
        if not race.is_plain(SEVEN) or not house.bet(placed):
            return
        solved = find(placed, house)
        if (pays := solved.bet.single_price) and solved.edge and solved.edge.per_bet > 0:
            yield (
                f'You may make this bet with the house too, where it is called "{placed}". But '
                f"the house pays {pays}, where {solved.true_odds} is fair. So it keeps "
                f"{percent(solved.edge.per_bet)} of the stakes in the long run: the house edge."
            )


def taking_odds(house: House) -> Iterator[LessonPart]:
    line_bet, examples = LineBet.of(house), example_races(house.game, house.game.home)
    if not (_is_standard(house, "Pass odds") and line_bet.is_offered and examples):
        return
    if house.rulebook.is_at_another_price(house.by_name["pass odds"], house):
        return
    allowed = find("Pass Line", house).bet.odds
    if not allowed or min(allowed.limit.multiples) < 1 or not has_usual_race_calls(house.game):
        return
    first, second = examples[0], examples[-1]
    prices = {
        each: find(f"pass odds given point {each.target}", house)
        for each in races(house.game, house.game.home)
    }
    yield (
        "Once there is a point, you may put more chips behind your Pass Line bet. That is called "
        "taking odds. They win and lose with that bet, but are paid at a price of their own."
    )
    rows = [
        [
            str(each.target),
            solved.bet.single_price or "",
            _times_the_bet(allowed.limit.on(each.target)),
        ]
        for each, solved in prices.items()
    ]
    yield TextTable(["Point", "The odds pay", "You may take up to"], rows, "><<")
    unit = lcm(line_bet.price.denominator, first.win.numerator, second.win.numerator)
    stake = max(line_bet.least, 5) + -max(line_bet.least, 5) % unit
    line, bet = line_bet.winnings(stake), f"{stake} on pass odds made after throw 1"
    payments = (_paid(house, [each.target, each.winner], bet) for each in (first, second))
    won = [paid.net if paid else 0 for paid in payments]
    first_pays, second_pays = (prices[each].bet.single_price for each in (first, second))
    holding = f"You have {stake} chips on the Pass Line, and take odds with {stake} more."
    yield LessonQuestion(
        f"The {first.winner} comes. How many chips do the odds alone win?",
        str(won[0]),
        f"They pay {first_pays}, so {stake} chips win {won[0]}.",
        {str(line): "That is what the Pass Line bet wins."} if line != won[0] else {},
        setting=f"{standing(house.game, first.phase)} {holding}",
        hint="Look up the point in the table. The price gives the win first, and then the stake.",
    )
    yield LessonQuestion(
        f"The {second.winner} comes. How many chips do you win in all, not counting your stakes?",
        str(line + won[1]),
        f"The Pass Line wins {line}, and the odds, at {second_pays}, win {won[1]}.",
        setting=f"{standing(house.game, second.phase)} {holding}",
        hint="Pay each of the two bets at its own price, and add.",
    )
    yield LessonQuestion(
        f"Say that {with_article(str(second.loser))} comes instead. How many chips do you lose?",
        str(2 * stake),
        "The odds lose with the bet in front of them.",
        {str(stake): "The odds are lost too."},
        setting=f"{standing(house.game, second.phase)} {holding}",
        hint="Both bets are on the point.",
    )
    if all(solved.edge and not solved.edge.per_bet for solved in prices.values()):
        yield "These prices are true odds, so the house has no edge on them."


def _times_the_bet(multiple: int) -> str:
    return "as much as the bet" if multiple == 1 else f"{multiple} times the bet"


def come(house: House) -> Iterator[LessonPart]:
    game, examples = house.game, example_races(house.game, house.game.home)
    if not _is_standard(house, "Come") or len(examples) < 2 or not has_usual_race_calls(game):
        return
    if not all(each.is_plain(SEVEN) for each in races(game, game.home)):
        return
    table, own = examples[0], examples[-1].target
    yield (
        "While a point is on, you need not wait for the next round. Put chips on Come, and they "
        "start a round of their own: for them, the very next throw is a come-out."
    )
    yield (
        "If that throw is a point number, your chips are moved onto it. From then on they "
        f"win if that number comes, and lose if a {SEVEN} does. They stay there even when the "
        "table's own round ends and a new one begins."
    )
    at_once = (*winners(game, game.home)[::-1], *losers(game, game.home)[:1], own)
    scripts = [[total] for total in at_once] + [[own, table.target], [own, own], [own, SEVEN]]
    for *before, total in (*scripts, [own, table.target, SEVEN]):
        paid = _paid(house, [table.target, *before, total], "come made after throw 1")
        result = paid.settlement.side.value if paid else "standing"
        where = f"Your Come bet is on the {own}." if before else "You have just bet on Come."
        why = f"Only {own} and {SEVEN} count for your bet now."
        if not before:
            rule = reason(game, game.home, total)
            rule = f"{total} becomes its own number." if result == "standing" else rule
            why = f"For your bet, this is a come-out. {rule}"
        now = standing(game, table.phase)
        if len(before) > 1:
            now = f"The point {table.target} has been made. {standing(game, game.home)}"
            why += f" The same {SEVEN} is the come-out of a new Pass Line bet."
        if total == SEVEN and result == "win":
            why += " The same throw is a seven-out for the Pass Line."
        yield LessonQuestion(
            f"The throw is {total}. What becomes of your Come bet?",
            result if result != "standing" else "stay" if before else "move",
            why,
            choices=_COME,
            setting=f"{now} {where}",
            dice=faces(total),
            hint="Forget the table's point. Where does your bet's own round stand?",
        )


def field(house: House) -> Iterator[LessonPart]:
    if not _is_standard(house, "Field"):
        return
    payments = {total: _paid(house, [total], "field") for total in TOTALS}
    nets = {t: (paid and paid.settlement.net) or Fraction(0) for t, paid in payments.items()}
    won = [total for total in TOTALS if nets[total] > 0]
    lost = [total for total in TOTALS if nets[total] < 0]
    if not won or not lost:
        return
    yield "The Field is a bet on the next throw alone. You may make it at any time."
    rows = [
        [listed(total for total in TOTALS if nets[total] == net), _field_result(net)]
        for net in sorted({*nets.values()}, reverse=True)
    ]
    yield TextTable(["The throw", "The Field"], rows, "<<")
    best, least = max(won, key=lambda total: (nets[total], total)), LineBet.of(house).example_stake
    stake = least + -least % nets[best].denominator
    yield LessonQuestion(
        f"The throw is {best}. How many chips do you win, not counting your stake?",
        str(stake * nets[best]),
        f"{capitalised(with_article(str(best)))} pays {ratio(nets[best])}.",
        setting=f"You have {counted(stake, 'chip')} on the Field.",
        dice=faces(best),
        hint=f"Look up {best} in the table.",
    )
    yield LessonQuestion(
        f"The Field loses on {listed(lost)}. In how many of the {ALL_WAYS} ways is that?",
        str(count(*lost)),
        f"Add their ways: {' + '.join(str(count(total)) for total in lost)} = {count(*lost)}.",
        {str(len(lost)): "That counts totals. Each total comes in several ways."},
        hint="Count the ways of each of those totals, and add them up.",
    )
    edge = find("Field", house).edge
    if edge and edge.per_bet > 0 and len(won) > len(lost):
        yield (
            f"So although more totals win than lose, only {count(*won)} ways do. In the long run "
            f"the house keeps {percent(edge.per_bet)} of all that is staked on the Field."
        )


def _field_result(net: Fraction) -> str:
    return f"pays {ratio(net)}" if net > 0 else "loses" if net else "pushes"
