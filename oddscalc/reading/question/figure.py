"""The figure that one reading asks for, once its bets are solved. Every word must have a use."""

from dataclasses import replace

from oddscalc.analysis.question import AskedMeasure, Question
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import EVENS
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.games.throw_marks import MEASURES
from oddscalc.houses.solved import Solved
from oddscalc.questions import facts as said
from oddscalc.questions.bet_facts import OfThem, PayInMoney, PaysOn, WithoutPushes
from oddscalc.questions.errors import Senseless
from oddscalc.questions.events import SUM
from oddscalc.questions.figure import SIDES, cues_in, side_asked
from oddscalc.questions.one_throw import PhraseWithDice
from oddscalc.questions.reader import Reading
from oddscalc.questions.setting import Setting
from oddscalc.questions.wagers import AskedPayTable
from oddscalc.reading.question.bets import ReadingAtHouse
from oddscalc.reading.question.outcome import with_outcome
from oddscalc.reading.question.played import as_a_count, as_played
from oddscalc.reading.question.several import listed_bets, on_a_system
from oddscalc.words import quoted


def questions_in(at_house: ReadingAtHouse, is_yes_or_no: bool) -> list[Question]:
    """Each question that the reading may be."""
    reading, setting = at_house.reading, at_house.reading.setting
    if reading.measure:
        return [Question("mean", (), measure=_measure(reading.measure, at_house))]
    ways = _with_bets(Question(reading.figure, (), reading.unit), at_house)
    for way in ways:
        _check_is_in_doubt(way.solved)
    if count := setting.the(said.MeanCount):
        return [as_a_count(way, count, setting) for way in ways]
    if setting.has(said.Asks) or not reading.figure:  # the grammar of events has checked all
        return ways
    found = []
    for way in ways:
        question = _as_asked(way, reading, is_yes_or_no)
        _check_figure(question, setting)
        _check_terms(question, reading, is_yes_or_no)
        found += as_played(with_outcome(question, at_house), setting)
    return found


def _with_bets(question: Question, at_house: ReadingAtHouse) -> list[Question]:
    named = at_house.reading.bets
    bets = [bet for bet in named if not at_house.names_a_system(bet)]
    if not bets:
        return [on_a_system(question, at_house)]
    # A system that is spelt out is taken as it is spelt, which would change its edge.
    if len(bets) < len(named) and (len(bets) == 1 or question.figure == "edge"):
        raise Senseless("Give a system by its name, or by its bets.")
    if len(bets) > 1:
        return [replace(question, bets=listed_bets(at_house, bets))]
    return [replace(question, bets=(bet,)) for bet in at_house.each_way(bets[0])]


def _as_asked(question: Question, reading: Reading, is_yes_or_no: bool) -> Question:
    """The question with what its cues say, beside its figure."""
    setting, figure, bet = reading.setting, question.figure, question.solved.bet
    cues = cues_in(setting.facts)
    asks_if_fair = is_yes_or_no and bool(cues & {"fair", "true odds"})
    # A bet with several pays has no one price to hold against its true odds.
    if figure == "fair_pay" and bet.priced and not bet.single_price:
        if not bet.name:
            figure = "expected_value" if question.bets[0].stake else "edge"
        elif asks_if_fair:
            figure = "edge"
    return replace(
        question,
        figure=figure,
        side=side_asked(setting.facts) if figure in ("probability", "mean") else Side.WIN,
        counts="bets" if "takes" in cues else "throws",
        without_pushes=setting.has(WithoutPushes),
        is_yes_or_no=asks_if_fair,
    )


def _measure(name: str, at_house: ReadingAtHouse) -> AskedMeasure:
    setting = at_house.reading.setting
    count = setting.dice * (setting.throws or 1)
    if count > setting.dice > 1 or name not in (SUM, *MEASURES):
        raise Refusal("A mean is that of one throw. Leave out the number of throws.")
    if name != SUM and (count == 1 or (name == "difference" and count > 2)):
        raise Senseless(f"Say of which numbers the {name} is taken.")
    dice = at_house.dice.also(DiceChoice(count, setting.sides)).instead_of(at_house.house.game.dice)
    return AskedMeasure(name, dice)


def _check_is_in_doubt(solved: Solved) -> None:
    """A certainty about a game is a sign that its position went without saying."""
    is_in_a_game = solved.bet.watched_game.follows_game and not solved.waits
    wins, loses = solved.probability(Side.WIN), solved.probability(Side.LOSE)
    if is_in_a_game and not (wins and loses):
        never = f"can never {'lose' if wins else 'win'}"
        raise Refusal(f"{quoted(solved.bet.phrase, 200)} {never}. Say where the round stands.")


def _check_figure(question: Question, setting: Setting) -> None:
    figure, solved, cues = question.figure, question.solved, cues_in(setting.facts)
    if figure in ("probability", "fair_pay", "mean") and len(question.bets) > 1:
        raise Senseless("Ask this of one bet at a time.")
    if figure in ("edge", "payout", "expected_value") and not solved.bet.priced:
        raise Senseless('It does not say what the bet pays. Add a price: "at 2 to 1".')
    if figure == "edge" and "edge" not in cues and "vig" in cues and solved.bet.has_commission:
        raise Senseless('Its "vig" could be the commission or the edge. Ask for the "edge".')
    if figure in ("edge", "fair_pay") and not solved.probability(Side.LOSE):
        raise Senseless("Nothing can be lost. Ask for the expected value.")
    if question.counts == "bets" and setting.position:
        raise Senseless("Such a mean is counted from the start of a round.")
    can_leave_them = figure in ("probability", "edge") and not question.is_on_all_staked
    if question.without_pushes and (question.side is Side.PUSH or not can_leave_them):
        raise Senseless("Pushes can be left out of one bet's probability or edge.")


def _check_terms(question: Question, reading: Reading, is_yes_or_no: bool) -> None:
    bet, setting, solved = reading.bets[0], reading.setting, question.solved
    in_money = any(isinstance(each.paid, PayInMoney) for each in setting.each(PaysOn))
    if question.figure == "payout" and bet.price and (in_money or not bet.stake or is_yes_or_no):
        raise Senseless("It says what the bet pays. For the house's price, leave that out.")
    if isinstance(bet.on, PhraseWithDice | AskedPayTable):
        if setting.has(OfThem) and question.figure != "probability":
            raise Senseless("It is not clear whether the bet or the throw is repeated.")
        return
    lasts_longer = setting.throws and (setting.throws > 1 or solved.throws != 1)
    if lasts_longer or setting.stops or setting.has(said.InTheTurn):
        raise Senseless(f"{solved.bet.name} has its own end.")
    if bet.on is None and not _may_be_the_line(question, setting):
        raise Senseless("It does not say which bet is meant.")


def _may_be_the_line(question: Question, setting: Setting) -> bool:
    """Whether a question that names no bet can only be about the game's own."""
    has_a_price = question.figure == "fair_pay" or {*setting.each(PaysOn)} - {PaysOn(EVENS)}
    if setting.position and not setting.is_under_way and has_a_price:
        return False  # "5 to 1 on a main of 5" may be a bet that the Main will be 5
    match question.figure:
        case "fair_pay":
            return bool(setting.position) or (question.is_yes_or_no and not setting.has(PaysOn))
        case "probability":
            return bool(cues_in(setting.facts) & SIDES.keys())
    return not setting.has(said.Known) or bool(setting.position and question.bets[0].stake)
