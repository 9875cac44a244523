"""A sitting with the tutor: the lessons in order, then free play."""

from dataclasses import replace
from random import Random

from oddscalc.errors import Refusal
from oddscalc.teaching.course import Course
from oddscalc.teaching.rounds import check_round_is_taught, why_round_is_untaught
from oddscalc.teaching.tutor.lesson import teach
from oddscalc.teaching.tutor.play import FreePlay
from oddscalc.teaching.tutor.prompts import Back, Console, Left, Prompts, SkipLesson
from oddscalc.words import counted, listed


def run_session(
    console: Console, course: Course, first: int | None, only_play: bool, seed: int | None
) -> None:
    house, lessons = course.house, course.lessons
    if first is not None and only_play:
        raise Refusal("--play skips the lessons. Give it or --lesson, not both.")
    if first is not None and not 1 <= first <= len(lessons):
        titles = listed(f"{n} ({lesson.title})" for n, lesson in enumerate(lessons, 1))
        raise Refusal(f"There is no lesson {first}. Choose {titles}.")
    if only_play:
        check_round_is_taught(house, "Free play")
    prompts, untaught = Prompts(console, Random(seed)), why_round_is_untaught(house)
    play = None if untaught else FreePlay(replace(prompts, may_move=False), house)
    at = len(lessons) + 1 if only_play else first or 1
    try:
        if not only_play:
            console.say(
                f"{house.name}, in {counted(len(lessons), 'short lesson')}. Type each answer and "
                'press Enter. A wrong guess costs nothing. You may always type "hint", "back", '
                '"skip", "help" or "quit".'
            )
        last = "for free play" if play else "to finish"
        while at <= len(lessons):
            console.title(f"Lesson {at} of {len(lessons)}: {lessons[at - 1].title}")
            following = "for the next lesson" if at < len(lessons) else last
            try:
                teach(prompts, house.game, lessons[at - 1], f"Press Enter {following}.")
                at += 1
            except SkipLesson:
                at += 1
            except Back:
                at = max(at - 1, 1)
        if play:
            console.title("Free play")
            play.run()
    except Left:
        pass
    except KeyboardInterrupt:
        console.say("")
    if at <= len(lessons):
        console.say(f"Goodbye. To go on from here, run the same command with --lesson {at}.")
    elif play:
        console.say(f"Goodbye. You leave with {counted(play.chips, 'chip')}.")
    else:
        console.say(f"Goodbye. There is no free play at {house.name}, as {untaught}.")
