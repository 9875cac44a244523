"""What the pieces should say, worked out without the solver."""

from fractions import Fraction

POINTS = (4, 5, 6, 8, 9, 10)
PLACE = {2: "11 to 2", 3: "11 to 4", 4: "9 to 5", 5: "7 to 5", 6: "7 to 6"}
PLACE |= {14 - point: pays for point, pays in PLACE.items()}
NICKS = {5: [5], 6: [6, 12], 7: [7, 11], 8: [8, 12], 9: [9]}
USUAL_CHANCES = {main: [c for c in range(4, 11) if c != main] for main in range(5, 10)}


def ways(total):
    return 6 - abs(total - 7)


def race(wins, loses):
    return Fraction(ways(wins), ways(wins) + ways(loses))


def odds(wins, loses):
    against = Fraction(ways(loses), ways(wins))
    return f"{against.numerator} to {against.denominator}"


def caster_wins(main):
    later = sum(ways(chance) * race(chance, main) for chance in USUAL_CHANCES[main])
    return (sum(map(ways, NICKS[main])) + later) / 36
