"""A player who has only the rule sheet, and works out from it what each total does everywhere."""

import re

from tests.paper.generated import words

TOTALS = range(2, 13)
DOES = r"(?P<does>(?:is|becomes|leads) .+)"
RULES = (
    r"Throw until the dice show (?P<throws>.+), and that number is the (?P<event>.+)",
    r"If (?P<throws>.+) comes first, the \w+ (?P<result>wins|loses): that is (?P<event>.+)",
    r"The \w+ (?P<result>wins|loses) on (?P<throws>.+): that is (?P<event>.+)",
    r"(?P<throws>.+) becomes the (?P<event>[^:]+)(?:: go on to the (?P<to>.+))?",
    r"On (?P<throws>.+), (?:throw again|go on to the (?P<to>.+))",
    r"(?P<throws>No other) (?:total|throw) counts",
)
EXCEPTION = (
    r" (?:At ([^.]+) there is an exception"
    r"|(?:One rule overrides|These rules override) the others)\. "
)
NAMES_NO_THROWS = r"Throw once more|Keep throwing|The \w+ (wins|loses) at once on .+|Some throws .+"


def _cells(markup, tag):
    return [words(cell) for cell in re.findall(rf"(?s)<{tag}\b[^>]*>(.*?)</{tag}>", markup)]


def _table(page, name):
    found = re.search(rf'(?s)<table class="{name}">.*?</thead>(.*?)</table>', page)
    return found[1] if found else ""


def is_meant(position, phase, game):
    """`Main 5 or 9, Chance 4`, `Main 5 with any Chance`, `the chase, with mark 5`, and lists."""
    if "; or " in position:
        return any(is_meant(each, phase, game) for each in position.split("; or "))
    if ", except " in position:
        every, but = position.split(", except ")
        return is_meant(every, phase, game) and not is_meant(but, phase, game)
    position = position.lower()
    if not phase.numbers:
        return position == game.stages[phase.stage].bare.lower()
    if stage := re.match("the (.+), with (.+)", position):
        return stage[1] == phase.stage and is_meant(stage[2], phase, game)
    held = {name.lower(): total for name, total in phase.numbers}
    named = dict(re.findall(r"([a-z]+) (\d+(?:(?:,| or) \d+)*)", position))
    free = {*re.findall(r"(?:any|and) ([a-z]+)", position)}
    return {*named, *free} == {*held} and all(
        str(held[name]) in re.findall(r"\d+", totals) for name, totals in named.items()
    )


def _effect(said):
    """The event's name, or the number that is set; and the phase that is named to follow."""
    event = re.match(r"(?:becomes the|is an?|is(?! thrown)) ([\w -]+)", said)
    to = re.search(r"leads to the ([\w -]+)", said)
    return event and event[1].lower(), to and to[1].lower()


def _rule(sentence, game):
    """The throws that a sentence speaks of, and their effect. It must say rightly who wins."""
    said = next(filter(None, (re.fullmatch(rule, sentence) for rule in RULES))).groupdict()
    event = re.sub("^an? ", "", said.get("event") or "").lower() or None
    if result := said.get("result"):
        (named,) = (each for each in game.events if each.one == said["event"])
        assert result == {"win": "wins", "lose": "loses"}[named.result]
    return said["throws"].replace("No other", "any other"), (event, said.get("to"))


def _take(found, throws, effect, phase):
    """Add one line to what is `found`. Two lines for one total cannot be followed."""
    throws = throws.lower()
    named = {*map(int, re.findall(r"\d+", throws))}
    named |= {total for name, total in phase.numbers if f"the {name.lower()}" in throws}
    if throws.startswith("any"):
        named = (named or {*TOTALS}) - {*found}
    assert not named & {*found}, (phase, throws)
    found |= dict.fromkeys(named, effect)


def _from_the_table(page, phase, game):
    found = {}
    for rows in _table(page, "phases").split("</tbody>")[:-1]:
        if is_meant(_cells(rows, "th")[0], phase, game):
            for line in re.findall(r'(?s)<td class="throws">(.*?)</td>', rows):
                throws, does = re.fullmatch(rf"(.+?)(?<! that) {DOES}", words(line)).groups()
                _take(found, throws, _effect(does), phase)
    return found


def _from_the_mains(page, phase):
    for row in _table(page, "first-throw").split("</tr>")[:-1]:
        if _cells(row, "th") == [str(phase.get("Main"))]:
            nicks, outs = (map(int, re.findall(r"\d+", cell)) for cell in _cells(row, "td"))
            return dict.fromkeys(nicks, ("nick", None)) | dict.fromkeys(outs, ("out", None))
    return {}


def what_each_total_does(page, phase, game):
    """By the numbered rule of the phase's stage, and the table that it points to."""
    title = f"{game.stages[phase.stage].title}. "
    (rule,) = (each.removeprefix(title) for each in _cells(page, "li") if each.startswith(title))
    rule = re.sub(
        r"\. That number is the (\w+)\.",
        r", and that number is the \1. No other total counts.",
        rule,
    )
    usual, *exceptions = re.split(EXCEPTION, rule)
    found = {}
    for sentence in _sentences(usual):
        if sentence.startswith("The chart shows them for each"):
            if _table(page, "phases"):
                return _from_the_table(page, phase, game)
            found = _from_the_mains(page, phase)
            if "Some throws become the Chance" in rule:
                found = dict.fromkeys(TOTALS, ("chance", None)) | found
        elif not re.fullmatch(NAMES_NO_THROWS, sentence):
            line = {}
            throws, does = _rule(sentence, game)
            _take(found if throws.lower().startswith("any") else line, throws, does, phase)
            # Where two lines clash, a later sentence must settle it.
            for total, effect in line.items():
                found[total] = (
                    effect if found.get(total, effect) == effect else ("two things", None)
                )
    for position, rules in zip(exceptions[::2], exceptions[1::2], strict=True):
        applies = position is None or is_meant(position, phase, game)
        for sentence in _sentences(rules) if applies else ():
            line = {}
            _take(line, *_rule(sentence, game), phase)
            found |= line
    return found


def _sentences(text):
    return text.removesuffix(".").split(". ")


def by_the_table(page, phase, game):
    return _from_the_table(page, phase, game) if _table(page, "phases") else None
