"""Ways in which faces can stand to each other. The language lists the throws that fit.

Each takes the faces from the highest down.
"""

from math import gcd

from oddscalc.games.dice import Throw


def coprime(faces: Throw) -> bool:
    return len(faces) == 2 and gcd(*faces) == 1


def one_divides(faces: Throw) -> bool:
    return len(faces) == 2 and faces[0] % faces[1] == 0


def one_is_double(faces: Throw) -> bool:
    return len(faces) == 2 and faces[0] == 2 * faces[1]


def one_is_the_sum(faces: Throw) -> bool:
    return len(faces) == 3 and faces[0] == faces[1] + faces[2]
