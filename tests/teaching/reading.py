"""Reading printed working back as arithmetic, and what its unknowns are worth by the solver."""

import ast
import operator
import re
from fractions import Fraction

from oddscalc.answers.odds import odds
from oddscalc.betting.chain import Follower
from oddscalc.figures import exact
from oddscalc.markov.chain import End, explore
from oddscalc.markov.solve import solve

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def value(text, known):
    def walk(node):
        match node:
            case ast.Constant(int(number)):
                return Fraction(number)
            case ast.BinOp(left, op, right):
                return _OPERATORS[type(op)](walk(left), walk(right))
            case ast.UnaryOp(ast.USub(), operand):
                return -walk(operand)
            case ast.Name() | ast.Call():
                return known[ast.unparse(node)]
        raise AssertionError(f"Cannot read {text}")

    return walk(ast.parse(text.replace(" x ", " * ").strip(), mode="eval").body)


def check(line, known):
    """Every side of the line is worth the same, which is returned."""
    first, *rest = (value(side, known) for side in line.split("="))
    assert rest, line
    assert all(side == first for side in rest), line
    return first


def from_text(output):
    joined = re.sub(r"\n {3,}(?=[-+=] )", " ", output)
    return [line.strip() for line in joined.splitlines() if re.match(r"  \S.* = ", line)]


def from_latex(source):
    return [plain_latex(f) for f in re.findall(r"begin{aligned}(.*?)\\end{aligned}", source, re.S)]


def plain_latex(formula):
    text = re.sub(r"\\mathrm{(\w+)}", r"\1", formula).replace(r"\times", "*").replace(r"\div", "/")
    text = re.sub(r"\\left|\\right|\\quad|\\\\|[&\n]", " ", text)
    while r"\frac" in text:
        text = re.sub(r"\\frac{([^{}]*)}{([^{}]*)}", r"((\1)/(\2))", text)
    return text


def from_html(page):
    text = page.replace('<i class="so">so</i>', '</div><div class="terms">')
    while 'class="stacked"' in text:
        stacked = r'<span class="stacked"><span>([^<]*)</span><span>([^<]*)</span></span>'
        text = re.sub(stacked, r"((\1)/(\2))", text)
    found = re.findall(r'<div class="terms">(.*?)</div>|class="whole brief">(.*?)</p>', text, re.S)
    lines = (re.sub("<.*?>", "", "".join(each)) for each in found)
    return [line.replace("×", "*").replace("÷", "/").replace("−", "-") for line in lines]


def by_the_solver(solved, states=(), endings=()):
    """Each member of a merged state is solved by itself, in the chain that is not merged."""
    answer, follower = odds(solved), Follower(solved.bet.watched_game, solved.dice)
    known = {"win": answer.win, "lose": answer.lose, "throws": answer.throws}
    if answer.win:
        known["odds"] = answer.lose / answer.win
    if answer.edge:
        known["edge"] = answer.edge.per_bet
        known["loss"] = -sum(each.probability * each.net for each in answer.outcomes)

    def step(state):
        return ((follower.after(state, throw), p) for throw, p in solved.dice.throws.items())

    def worth(state):
        ends = dict.fromkeys(["win", *(ending.key for ending in endings)], 0)
        for result, p in solve(explore(state, step)).probabilities.items():
            end = solved.bet.settle(result)
            fits = (e.key for e in endings if e.side is end.side and e.net in (None, end.net))
            for key in {*fits, end.side.value} & set(ends):
                ends[key] += exact(p)
        return ends

    for merged in states:
        first, *others = (worth(state) for state in merged.members if type(state) is not End)
        assert all(other == first for other in others), merged.name
        known |= {f"{key}({merged.letter})": p for key, p in first.items()}
    return worth(follower.start) | known if states else known
