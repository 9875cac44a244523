"""The lessons that only Hazard has: the Mains, its side bets, the cover, the fee and the ride."""

from collections.abc import Iterator

from oddscalc.editions.hazard.rules import rules_of
from oddscalc.figures import percent
from oddscalc.games.game import Game
from oddscalc.games.hazard import MAIN, HazardRules, at_main, mains
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.play.hazard import fee_in_chips
from oddscalc.play.prices import proportion
from oddscalc.reading.find import find
from oddscalc.teaching.lessons.questions import (
    LessonPart,
    LessonQuestion,
    Practice,
    prediction,
    yes_or_no,
)
from oddscalc.teaching.line_bet import LineBet, round_bet
from oddscalc.teaching.round_words import first_throw_grid, outlook_words, race_rules
from oddscalc.teaching.rounds import first_taught, has_plain_races, openings, races, winners
from oddscalc.words import counted, listed


def changeable_totals(game: Game) -> list[int]:
    """Totals that are no Main, and whose first throw depends on the Main."""
    return [
        total
        for total in TOTALS
        if total not in mains(game)
        and len({game.rule(at, total).event for at in openings(game)}) > 1
    ]


def other_mains(house: House) -> Iterator[LessonPart]:
    game, rules = house.game, rules_of(house)
    usual = first_taught(game)
    taught = usual.get(MAIN) or 0
    if not (others := [main for main in mains(game) if main != taught]):
        return
    lead = f"The Main need not be {taught}. Before each round the caster"
    if rules.main_is_thrown:
        yield f"{lead} throws for it: {outlook_words(game, game.home)}"
        strays = sorted({*TOTALS} - {*mains(game)}, key=lambda t: (t in winners(game, usual), t))
        yield from (prediction(game, game.home, total) for total in (*strays[-1:], taught))
    else:
        yield f"{lead} names it: {listed(mains(game))}."
    changeable = changeable_totals(game)
    watch = f" Watch {listed(changeable, 'and')}." if changeable else ""
    yield f"Each Main has its own first throw. Any total not in its row becomes the Chance.{watch}"
    yield first_throw_grid(game)
    yield from (prediction(game, at_main(game, others[0]), total) for total in (others[0], taught))
    for total in changeable:
        event = game.rule(usual, total).event
        unlike = (at for at in openings(game) if game.rule(at, total).event != event)
        yield prediction(game, next(unlike), total)
    if later := races(game, at_main(game, others[-1])):
        if has_plain_races(game):
            yield "The race is the same under every Main: the Chance wins, and the Main loses."
        else:
            yield f"Now for the race, under another Main. {race_rules(game)}"
        under_way = next((each for each in later if each.target != taught), later[0])
        for total in dict.fromkeys((taught, under_way.loser)):
            yield prediction(game, under_way.phase, total)
    if rules.main_may_be_chosen and rules.main_is_thrown:
        yield "For a fee, the caster may name the Main instead of throwing for it."
    yield Practice(game.home)


def printed_side_bets(house: House) -> Iterator[LessonPart]:
    """The end of the lesson on side bets."""
    offers = (o for o in house.bets if o.group == "main" and not (o.own or house.banks(o)))
    main = first_taught(house.game).get(MAIN)
    offer = next((each for each in offers if each.n == str(main)), None)
    solved = offer and find(offer.name, house)
    if not offer or not solved or not (chips := proportion(solved)):
        return
    ours, theirs = chips.backing, chips.against
    yield (
        "The cloth has boxes for other side bets, and their prices stand with each Main. Before "
        f"the Main is thrown, you may bet on which it will be. A bet on {main} pays {theirs} to "
        f"{ours}."
    )
    yield (
        f'At that price, "for" puts up {counted(ours, "chip")} for every {theirs} from "against". '
        "Again the winner takes both piles."
    )
    yield LessonQuestion(
        f'A friend puts {counted(2 * ours, "chip")} on "for". How many do you put on "against"?',
        str(2 * theirs),
        f"Your friend has put up twice {ours}, so you put up twice {theirs}.",
        {str(theirs): "That would cover only half of your friend's chips."},
        hint=f"Put up {theirs} for every {ours} of your friend's.",
        reminder=f"A bet on Main {main} pays {theirs} to {ours}.",
    )


def covering(house: House) -> Iterator[LessonPart]:
    line_bet = LineBet.of(house)
    if house.banks_all or not line_bet.is_offered:
        return
    yield (
        "In Hazard the caster plays against the other players. The caster puts up a "
        "stake. Whoever wants to bet against it puts chips beside it, which is called covering."
    )
    if own_words := house.chip_rules.get("stake"):
        yield f"This house's rule is: {own_words}"
        return
    part = line_bet.least + -line_bet.least % line_bet.price.denominator
    stake, first, second, left = (n * part for n in (6, 3, 2, 1))
    cover, other = line_bet.winnings(first), line_bet.winnings(second)
    price = "chip for chip" if line_bet.price == 1 else f"with {cover} chips for every {first}"
    yield (
        f"Starting on the caster's left, each player may cover any part that is still open, "
        f"{price}. The caster takes back whatever nobody covers."
    )
    setting = (
        f"The caster puts up {stake} chips. You cover {first} of them, and the next player covers "
        f"{second}. Nobody else covers any."
    )
    yield LessonQuestion(
        "How many chips does the caster take back before throwing?",
        str(left),
        f"Only {first} + {second} = {first + second} are covered, which leaves {left}.",
        setting=setting,
        hint="Add up what is covered, and take that from the stake.",
    )
    yield LessonQuestion(
        "The caster wins the round. How many chips does the caster win from the two of you?",
        str(cover + other),
        f"The caster takes all the cover: {cover} + {other} = {cover + other}.",
        {str(line_bet.winnings(stake)): "What nobody covered was not in play."},
        setting=setting,
        hint="The caster can win only what the other players have put up.",
    )
    yield LessonQuestion(
        "Say that the caster loses instead. How many chips do you pick up, counting your own?",
        str(cover + first),
        f"You keep your {cover}, and win the {first} that they covered.",
        {str(first): "That is the win alone. Your cover comes back too."},
        setting=setting,
        hint="You win just the part of the stake that you covered.",
    )


def fee_and_ride(house: House) -> Iterator[LessonPart]:
    rules, line_bet = rules_of(house), LineBet.of(house)
    if rules.has_fee:
        yield from _fee(house, rules, line_bet)
    if "ride" in house.chip_rule_topics and (house.game.turn.event or house.game.turn.after > 1):
        yield from _ride(house, line_bet)


def _fee(house: House, rules: HazardRules, line_bet: LineBet) -> Iterator[LessonPart]:
    wins = {at.get(MAIN): round_bet(house, at).win for at in openings(house.game)}
    best, stake = max(wins, key=lambda main: wins[main]), line_bet.example_stake
    fee, won = fee_in_chips(house, stake) if rules.fee else 1, line_bet.winnings(stake)
    choice = "may name the Main, and not throw for it" if rules.main_is_thrown else "names the Main"
    amount = "Here it is" if rules.fee else "Each table sets its own. Say that it is"
    share = (
        f" on a stake of {stake}" if rules.fee and rules.fee.of_stake else ", whatever the stake"
    )
    yield (
        f"Once the stake is covered, the caster {choice}. The best is {best}, which wins "
        f"{percent(wins[best])} of rounds. Naming it costs a fee. {amount} {counted(fee, 'chip')}"
        f"{share}."
    )
    if own_words := house.chip_rules.get("fee"):
        yield f"This house's rule is: {own_words}"
        return
    yield (
        "The fee goes to the house, which is whoever keeps the table. It is no part of the "
        "stake, and never comes back. When the caster names the Main, any earlier bet on the Main "
        "or the first throw is handed back."
    )
    setting = f"You are the caster. You stake {stake}, all covered, and pay the fee to name {best}."
    if won >= fee:
        yield LessonQuestion(
            "You win the round. How many chips better off are you?",
            str(won - fee),
            f"You win {won}, but the fee is gone: {won} - {fee} = {won - fee}.",
            {str(won): "The fee is not returned, even on a win."} if fee else {},
            setting=setting,
            hint="Take the fee from what you win.",
        )
    yield LessonQuestion(
        "Say that you lose the round. How many chips worse off are you?",
        str(stake + fee),
        f"The stake and the fee are both gone: {stake} + {fee} = {stake + fee}.",
        {str(stake): "You paid the fee as well."} if fee else {},
        setting=setting,
        hint="The fee is paid on top of the stake.",
    )


def _ride(house: House, line_bet: LineBet) -> Iterator[LessonPart]:
    stake, has_mains = line_bet.example_stake, len(mains(house.game)) > 1
    won, main = line_bet.winnings(stake), mains(house.game)[-1]
    kept = " The Main stays the same, with no fee, so the next throw is a first throw."
    anew = "" if house.banks_all else " The other players cover it anew."
    if own_words := house.chip_rules.get("ride"):
        yield f'A caster who wins may "let it ride". This house\'s rule is: {own_words}'
        return
    yield (
        'A caster who wins, and still has the dice, may "let it ride": the stake and the winnings '
        f"stay down as the next stake.{anew}{kept if has_mains else ''}"
    )
    setting = f"You are the caster, with Main {main}. You stake {stake}, win, and let it ride."
    yield LessonQuestion(
        "How many chips is your stake now?",
        str(stake + won),
        f"The {stake} that you staked and the {won} that you won both stay down.",
        {str(stake): "The winnings stay down too."},
        setting=setting,
        hint="Add the winnings to the stake.",
    )
    if has_mains:
        yield LessonQuestion(
            "Is there a new Main?",
            "no",
            f"A ride keeps Main {main}.",
            choices=yes_or_no("each round has its own", f"it is still {main}"),
            setting=setting,
            hint="A ride keeps more than the chips.",
        )
    yield LessonQuestion(
        "The ride is all covered, and you lose it. How many chips worse off are you than before "
        "the first round?",
        str(stake),
        f"Of the {stake + won} that you lose, {won} were winnings. Only {stake} were your own.",
        {str(stake + won): "Part of that was won in the first round."},
        setting=setting,
        hint="Count only the chips that came out of your own pile.",
    )
