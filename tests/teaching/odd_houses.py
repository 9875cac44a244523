"""Houses whose rules leave out or upset something that the usual lessons lean on."""

from hypothesis import strategies as st

TOTALS = range(2, 13)
ODD = {
    "fixed": 'extends = "hazard"\n[rules]\nmain = 6\ndice_pass = "2 outs running"',
    "chosen": (
        'extends = "hazard"\n[rules]\nmain = "chosen"\n[pays]\n"caster wins" = "19 to 20"\n'
        '[chips]\nrounding = "hand back"\nminimum = 5'
    ),
    "stray": (
        'extends = "hazard"\nwithdraw = ["line", "ride"]\n[rules]\nmain = "thrown"\n'
        'stray_throw = "out"\nfirst_throw.7 = { nick = [11], out = [2, 3, 7, 12] }'
    ),
    "no-chance": (
        'extends = "hazard"\n[rules]\nmain = 7\n'
        "first_throw.7 = { nick = [5, 6, 7, 8], out = [2, 3, 4, 9, 10, 11, 12], chance = [] }"
    ),
    "one-point": (
        'extends = "craps"\nwithdraw = ["shooter", "before a 7"]\n[rules]\n'
        "natural = [4, 5, 11]\ncraps = [2, 3, 7, 8, 9, 10, 12]\npoints = [6]"
    ),
}


@st.composite
def hazard_houses(draw):
    main = draw(st.sampled_from(['"thrown"', '"chosen"', '"thrown or chosen"', 5, 7, 8]))
    stray = draw(st.sampled_from(["out", "throw again"]))
    lines = ['extends = "hazard"', "[rules]", f"main = {main}", f'stray_throw = "{stray}"']
    for each in draw(st.sets(st.sampled_from([5, 7, 8]), min_size=1)):
        row = {"nick": [], "out": [], "chance": []}
        for total in TOTALS:
            kinds = ["nick", "out"] if total == each else ["chance", "nick", "out"]
            row[draw(st.sampled_from(kinds))].append(total)
        lists = ", ".join(f"{kind} = {totals}" for kind, totals in row.items())
        lines.append(f"first_throw.{each} = {{ {lists} }}")
    return "\n".join(lines)
