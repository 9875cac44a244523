"""One bet, made over and over."""

from fractions import Fraction

from oddscalc.analysis.staking import Staking
from oddscalc.answers.bankroll import Bankroll, Night, goal_answer, night_answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import protecting_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.play.wager import TableBet
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.reading.asked import asked_bet
from oddscalc.reading.find import read_given_pays
from oddscalc.reading.progression import read_progression
from oddscalc.reading.staking import check_stake_is_allowed, read_confidence, read_stops


@protecting_inputs()
def bankroll_answer(
    bet: str,
    *,
    stake: int,
    start: int | None = None,
    goal: int | None = None,
    rounds: int | None = None,
    progression: str | None = None,
    stop_loss: int | None = None,
    stop_win: int | None = None,
    confidence: str | Fraction | None = None,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[Bankroll | Night]:
    """One bet made over and over: from `start` chips to `goal`, or for so many `rounds`.

    `rounds` may have a `start` too, and a `stop_loss` or a `stop_win`. A `progression` changes the
    stake: "double after a loss".
    With `output`, the answer and its chart are written there as PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    played = TableBet(asked_bet(bet, house, read_dice(dice), read_given_pays(pays)))
    check_stake_is_allowed(played, stake)
    rule = None if progression is None else read_progression(progression, stake, played)
    staking = Staking(played, stake, rule)
    stops = read_stops(start, stop_loss, stop_win, rounds, "--rounds")
    found: Answer[Bankroll | Night]
    if rounds is not None and goal is None:
        found = night_answer(staking, rounds, read_confidence(confidence), stops)
    elif start is None or goal is None or rounds is not None:
        raise Refusal(
            "Give either a start and a goal (--from and --to), or --rounds, with or without --from."
        )
    elif confidence is not None:
        raise Refusal("--confidence goes with --rounds. Leave it out.")
    else:
        found = goal_answer(staking, start, goal)
    return sheet.printed(found, played.solved.house, "chart") if sheet else found


bankroll = result_of(bankroll_answer)
