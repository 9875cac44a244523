"""The lessons on how chips move in Hazard: the cover, the printed bets, the fee and the ride."""

from collections.abc import Iterator

from oddscalc.figures import percent
from oddscalc.games.hazard import MAIN, HazardRules, mains
from oddscalc.houses.house import House
from oddscalc.play.hazard import fee_in_chips
from oddscalc.play.prices import proportion
from oddscalc.reading.find import find
from oddscalc.teaching.lessons.questions import Beat, Question, yes_or_no
from oddscalc.teaching.line_bet import LineBet, round_bet
from oddscalc.teaching.rounds import first_taught, must_choose, openings
from oddscalc.words import counted


def printed_side_bets(house: House) -> Iterator[Beat]:
    """They close the lesson on side bets."""
    offers = (o for o in house.bets if o.group == "main" and not (o.own or house.banks(o)))
    main = first_taught(house.game).get(MAIN)
    offer = next((each for each in offers if each.n == str(main)), None)
    solved = offer and find(offer.name, house)
    if not offer or not solved or not (chips := proportion(solved)):
        return
    ours, theirs = chips.backing, chips.against
    yield (
        'Other side bets are printed on the table, each with a "for" side and an "against" side. '
        f'One is "{offer.name}": a bet, made before the Main is thrown, that it will be {main}.'
    )
    yield (
        f'Its price is {theirs} to {ours}. So for every {counted(ours, "chip")} on "for", another '
        f'player puts {theirs} on "against". Again the winner takes both piles.'
    )
    yield Question(
        f'A friend puts {counted(2 * ours, "chip")} on "for". How many do you put on "against"?',
        str(2 * theirs),
        f"Your friend has put up twice {ours}, so you put up twice {theirs}.",
        {str(theirs): "Your friend has doubled the printed chips, and so must you."},
        hint=f"Put up {theirs} for every {ours} of your friend's.",
    )


def covering(house: House) -> Iterator[Beat]:
    line_bet = LineBet.of(house)
    if not isinstance(house.rules, HazardRules) or house.banks_all or not line_bet.posted:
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
    yield Question(
        "How many chips does the caster take back before throwing?",
        str(left),
        f"Only {first} + {second} = {first + second} are covered, which leaves {left}.",
        setting=setting,
        hint="Add up what is covered, and take that from the stake.",
    )
    yield Question(
        "The caster wins the round. How many chips does the caster win from the two of you?",
        str(cover + other),
        f"The caster takes all the cover: {cover} + {other} = {cover + other}.",
        {str(line_bet.winnings(stake)): "What nobody covered was not in play."},
        setting=setting,
        hint="The caster can win only what the other players have put up.",
    )
    yield Question(
        "Say that the caster loses instead. How many chips do you pick up, counting your own?",
        str(cover + first),
        f"You keep your {cover}, and win the {first} that they covered.",
        {str(first): "That is the win alone. Your cover comes back too."},
        setting=setting,
        hint="You win just the part of the stake that you covered.",
    )


def fee_and_ride(house: House) -> Iterator[Beat]:
    rules, line_bet = house.rules, LineBet.of(house)
    if not isinstance(rules, HazardRules):
        return
    if rules.has_fee:
        yield from _fee(house, rules, line_bet)
    if "ride" in house.chip_rule_topics and (house.game.turn.event or house.game.turn.after > 1):
        yield from _ride(house, line_bet)


def _fee(house: House, rules: HazardRules, line_bet: LineBet) -> Iterator[Beat]:
    wins = {at.get(MAIN): round_bet(house, at).win for at in openings(house.game)}
    best, stake = max(wins, key=lambda main: wins[main]), line_bet.example_stake
    fee, won = fee_in_chips(house, stake) if rules.fee else 1, line_bet.winnings(stake)
    choice = "names the Main" if must_choose(house) else "may name the Main, and not throw for it"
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
        "The fee goes to the house, which is whoever keeps the table. It is apart from the stake, "
        "and never comes back. Naming the Main spoils any bet on what the Main or the first throw "
        "will be, so those bets are handed back."
    )
    setting = f"You are the caster. You stake {stake}, all covered, and pay the fee to name {best}."
    if won >= fee:
        yield Question(
            "You win the round. How many chips better off are you?",
            str(won - fee),
            f"You win {won}, but the fee is gone: {won} - {fee} = {won - fee}.",
            {str(won): "The fee is not returned, even on a win."} if fee else {},
            setting=setting,
            hint="Take the fee from what you win.",
        )
    yield Question(
        "Say that you lose the round. How many chips worse off are you?",
        str(stake + fee),
        f"The stake and the fee are both gone: {stake} + {fee} = {stake + fee}.",
        {str(stake): "You paid the fee as well."} if fee else {},
        setting=setting,
        hint="The fee is paid on top of the stake.",
    )


def _ride(house: House, line_bet: LineBet) -> Iterator[Beat]:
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
    yield Question(
        "How many chips are your stake now?",
        str(stake + won),
        f"The {stake} that you staked and the {won} that you won both stay down.",
        {str(stake): "The winnings stay down too."},
        setting=setting,
        hint="Add the winnings to the stake.",
    )
    if has_mains:
        yield Question(
            "Is there a new Main?",
            "no",
            f"A ride keeps Main {main}.",
            choices=yes_or_no("each round has its own", f"it is still {main}"),
            setting=setting,
            hint="A ride keeps more than the chips.",
        )
    yield Question(
        "The ride is all covered, and you lose it. How many chips worse off are you than before "
        "the first round?",
        str(stake),
        f"Of the {stake + won} that you lose, {won} were winnings. Only {stake} were your own.",
        {str(stake + won): "Part of that was won in the first round."},
        setting=setting,
        hint="Count only the chips that came out of your own pile.",
    )
