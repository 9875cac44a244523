"""A sitting with the tutor: the lessons in order, then free play."""

from dataclasses import replace
from random import Random

from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.teaching.lessons.course import lessons
from oddscalc.teaching.line_bet import LineBet
from oddscalc.teaching.tutor.lesson import teach
from oddscalc.teaching.tutor.play import FreePlay
from oddscalc.teaching.tutor.prompts import Back, Console, Left, Prompts, SkipLesson
from oddscalc.words import counted, listed


def run_session(
    console: Console, house: House, first: int | None, only_play: bool, seed: int | None
) -> None:
    course, line = lessons(house), LineBet.of(house)
    if first is not None and only_play:
        raise Refusal("--play skips the lessons. Give it or --lesson, not both.")
    if first is not None and not 1 <= first <= len(course):
        titles = listed(f"{n} ({lesson.title})" for n, lesson in enumerate(course, 1))
        raise Refusal(f"There is no lesson {first}. Choose {titles}.")
    prompts = Prompts(console, Random(seed))
    play = FreePlay(replace(prompts, may_move=False), house, line, line.chips)
    at = len(course) + 1 if only_play else first or 1
    try:
        if at <= len(course):
            console.say(
                f"{house.name}, in {counted(len(course), 'short lesson')}. Type each answer and "
                'press Enter. A wrong guess costs nothing. You may always type "hint", "back", '
                '"skip", "help" or "quit".'
            )
        while at <= len(course):
            console.title(f"Lesson {at} of {len(course)}: {course[at - 1].title}")
            following = "the next lesson" if at < len(course) else "free play"
            try:
                teach(prompts, house.game, course[at - 1], f"Press Enter for {following}.")
                at += 1
            except SkipLesson:
                at += 1
            except Back:
                at = max(at - 1, 1)
        console.title("Free play")
        play.run()
    except Left:
        pass
    except KeyboardInterrupt:
        console.say("")
    if at <= len(course):
        console.say(f"Goodbye. To go on from here, run the same command with --lesson {at}.")
    else:
        console.say(f"Goodbye. You leave with {counted(play.chips, 'chip')}.")
