"""The commands that only ask the API a question, and write its answer."""

import sys
from importlib import import_module
from typing import Any

import click

from oddscalc.analysis.simulation import USUAL_ROUNDS
from oddscalc.cli import options
from oddscalc.cli.destination import Destination, destination
from oddscalc.cli.output import wrote
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import FORMS
from oddscalc.games.dice_choice import read_dice

_WITH_CLOSED_FORMS = ("table", "odds", "wait", "bankroll")


def _answer(command: str, to: Destination, **asked: Any) -> Answer[object]:
    """The API's answer, or for a symbol or LaTeX its closed form. No other code is imported."""
    is_closed = command in _WITH_CLOSED_FORMS and (
        to.form == "latex" or read_dice(asked["dice"], symbolic=True).symbol
    )
    module = import_module(f"oddscalc.api.{'closed_form' if is_closed else command}")
    answer: Answer[object] = getattr(module, f"{command}_answer")(**asked)
    return answer


@click.command(
    epilog=options.examples("table", "table --house craps", "table -o hazard.csv"),
)
@options.house_or_usual
@options.dice
@destination(latex=True, exact=True)
def table(to: Destination, **asked: Any) -> None:
    """Every Main, Chance and point, with true odds."""
    to.write(_answer("table", to, **asked))


@click.command(epilog=options.examples("bets --house craps", "bets --house my-house.toml"))
@options.house_or_usual
@options.dice
@destination()
def bets(to: Destination, **asked: Any) -> None:
    """The house's bets, with pays and edges."""
    to.write(_answer("bets", to, **asked))


@click.command(
    epilog=options.examples(
        'ruling 7 4 9 4 --bet "caster wins"',
        'ruling 4-4 5-1 6-2 --bet "pass line" --bet "hard 8" --stake 5',
        'ruling 12 --given "main 8"',
        'ruling named 7 11 rode 4 7 --bet "10 on caster wins" --bet "2 on dry turn"',
        'ruling 6 4 broke off --bet "3 on the chance after throw 2"',
        "ruling --log night.txt -o night.pdf",
    ),
)
@click.argument("throws", nargs=-1, metavar="[THROW]...")
@click.option(
    "--bet",
    "bets",
    metavar="BET",
    multiple=True,
    help='A bet, with its own stake and moment if need be: "10 on come after throw 2".',
)
@click.option(
    "--given", metavar="POSITION", help='Where the round stands at first: "main 7", "point 6".'
)
@click.option(
    "--log", metavar="FILE", help="A whole night with its players, a move to a line. - is a paste."
)
@options.house
@options.stake
@options.dice
@destination(pages=FORMS)
@options.theme
@options.paper
def ruling(to: Destination, log: str | None, **asked: Any) -> None:
    """What each throw meant, and who is paid.

    Give the throws in order, as totals (7) or as faces (4-3). Between them, write "named 7"
    where the caster named the Main and "rode" for a ride. End with "broke off" if play stopped.

    A bet is up from the start, unless you say when it was made: "after throw 2", or "before
    throw 3". If the caster named the Main or rode between them, those are different moments.

    A log has lines such as "players Ann, Bob", "Ann stakes 5", "Bob covers 5", "Ann names 7",
    "4-3", "Ann rides", "Bob bets 2 on the chance against Ann" and "Bob takes down place 8".
    """
    if log is None and not asked["throws"]:
        raise click.UsageError("Give the throws, such as 7 4 9 4, or a night's log with --log.")
    read = sys.stdin.buffer if log == "-" else log
    to.write(_answer("ruling", to, log=read, output=to.page, **asked))


@click.command(
    epilog=options.examples(
        'odds "6 and 8 before two 7s" --pays "4 to 5"',
        'odds "caster wins given main 7 chance 4"',
        'odds "6 within 4 throws with one die"',
        'odds "What is the chance of at least one six with three dice?"',
        'odds "Is 7 to 6 fair on a 6 before a 7?"',
        'odds "place 6" --stake 10',
        'odds "pass line" --dice 1,1,1,1,1,2',
        'odds "pass line" --dice 1,1,1,1,1,x --format latex',
    ),
)
@options.bet
@options.house
@options.pays
@options.stake
@options.dice
@destination(latex=True, exact=True)
def odds(to: Destination, **asked: Any) -> None:
    """The odds of one bet, by name, in plain words or as a question."""
    to.write(_answer("odds", to, **asked))


@click.command(
    epilog=options.examples(
        'wait "seven-out"',
        'wait "two 7s in a row"',
        'wait "How many rolls of a die until every face has appeared?"',
        'wait "dice pass" --house hazard-traditional',
    ),
)
@options.event
@options.house
@options.dice
@destination(latex=True, exact=True)
def wait(to: Destination, **asked: Any) -> None:
    """How many throws until something happens."""
    to.write(_answer("wait", to, **asked))


@click.command(
    epilog=options.examples(
        'bankroll "pass line with 2x odds" --stake 5 --from 100 --to 200',
        'bankroll "caster wins" --stake 5 --rounds 200 --confidence 99%',
        'bankroll "pass line" --stake 5 --from 100 --rounds 50',
        'bankroll "pass line" --stake 1 --from 127 --to 128 --progression "double after a loss"',
        'bankroll "place 6" --stake 6 --rounds 50 -o night.pdf',
    ),
)
@options.bet
@options.chips("--stake", about="The stake, in whole chips.", required=True)
@options.chips("--from", "start", about="The chips held at first.")
@options.chips("--to", "goal", about="The goal.")
@options.number("--rounds", about="Play so many rounds, in place of a goal.")
@click.option(
    "--progression",
    metavar="RULE",
    help='How the stake changes: "double after a loss", "double after a win" or "one more after '
    'a loss". For a cap, add "up to 64 chips".',
)
@options.stop_loss
@options.stop_win
@options.confidence
@options.house
@options.pays
@options.dice
@destination(pages=FORMS, latex=True, exact=True)
@options.theme
@options.paper
def bankroll(to: Destination, **asked: Any) -> None:
    """Whether the chips will last, with one bet made over and over."""
    to.write(_answer("bankroll", to, output=to.page, **asked))


@click.command(
    epilog=options.examples(
        'system "iron cross"',
        'system "5 on pass line with 2x odds, 5 on come with 2x odds up to 2 bets"',
        'system "inside off on the come-out" --throws 100 --stop-loss 60 --stop-win 40',
        'system "6 on place 6 (double after a win up to 24 chips)"',
        'system "10 on pass line, 44 inside" --throws 200 --confidence 99% -o night.pdf',
    ),
)
@options.bets
@options.number("--throws", about="Play a night of so many throws.")
@options.stop_loss
@options.stop_win
@options.confidence
@options.house
@options.dice
@destination(pages=FORMS, exact=True)
@options.theme
@options.paper
def system(to: Destination, **asked: Any) -> None:
    """What several bets cost together, and the bank that a house needs.

    BETS are stakes on bets, or a name: iron cross, three-point molly, three-point dolly, inside,
    outside or across.
    """
    to.write(_answer("system", to, output=to.page, **asked))


@click.command(
    epilog=options.examples(
        "best --from 100 --to 270 --house craps",
        'best --from 10 --to 50 --bet "pass line" --bet "place 6"',
        "best --from 30 --to 100 --house my-house.toml -o plan.pdf",
    ),
)
@options.chips("--from", "start", about="The chips held at first.", required=True)
@options.chips("--to", "goal", about="The goal.", required=True)
@click.option(
    "--bet",
    "bets",
    metavar="BET",
    multiple=True,
    help="A bet to choose from. Give it once for each.",
)
@options.house
@options.dice
@destination(pages=FORMS, exact=True)
@options.theme
@options.paper
def best(to: Destination, **asked: Any) -> None:
    """The play that is likeliest to reach a goal, proved.

    It makes one bet at a time, at any stake. Without --bet it chooses among all that the house
    banks as a round starts, other than odds. In Hazard it plays as the caster, and chooses the
    stake, whether to pay the fee and whether to ride.
    """
    to.write(_answer("best", to, output=to.page, **asked))


@click.command(
    epilog=options.examples(
        "explain hazard",
        'explain "4 before 7"',
        'explain "caster wins given main 7"',
        'explain "pass line" -o pass-line.pdf',
        'explain "6 and 8 before two 7s" --pays "4 to 5" --format latex',
    ),
)
@options.bet
@options.house
@options.pays
@options.dice
@destination(pages=FORMS, latex=True, exact=True)
@options.theme
@options.paper
def explain(to: Destination, **asked: Any) -> None:
    """Work out a bet's odds step by step, or explain a game."""
    if to.page is None:
        to.write(_answer("explain", to, **asked))
        return
    # The working is long, so it does not go to the terminal as well.
    if to.asked_form:
        raise Refusal(
            f"--format {to.form} and the ending {to.page.suffix} disagree. Leave out --format."
        )
    if to.whole:
        raise Refusal("A page has no room for whole fractions. Leave out --exact, or write text.")
    wrote(_answer("explain", to, output=to.page, **asked).files)


@click.command(
    epilog=options.examples(
        'simulate "pass line" --seed 7', 'simulate "fire bet" --seed 1 --rounds 500000'
    ),
)
@options.bet
@options.number("--seed", default=1, about="The same seed gives the same run.  [default: 1]")
@options.number(
    "--rounds",
    about=f"How often to make the bet.  [default: {USUAL_ROUNDS:,}, or fewer for a long bet]",
)
@options.house
@options.pays
@options.dice
@destination()
def simulate(to: Destination, **asked: Any) -> None:
    """A seeded run with random dice, beside the exact answer."""
    to.write(_answer("simulate", to, **asked))
