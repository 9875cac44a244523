"""The three shapes of table, and a damaged one, each with the statuses that it must get."""

PRICE_LIST = [
    ["Bet", "True odds", "Pays", "House edge"],
    ["Pass Line", "251 to 244", "1 to 1", "1.41%"],
    ["Don't Pass", "", "evens", "1.40%"],
    ["Place 6 or 8", "6 to 5", "7:6", "0.46%"],
    ["Any Seven", "5 to 1", "5 for 1", "16.67%"],
    ["Eleven", "17 to 1", "15-1", "13.9%"],
    ["Hard 8", "10 to 1", "9 to 1", "9.09%"],
    ["Place 4", "1 to 2", "9 to 5", "6.67%"],
    ["4 before 7", "", "2 to 1", ""],
]
GRID = [
    ["Main \\ Chance", "4", "5", "6", "7", "8", "9", "10"],
    ["5", "4/3", "-", "4/5", "2/3", "4/5", "1/1", "4/3"],
    ["6", "5/3", "5/4", "-", "5/6", "1/1", "5/4", "5/3"],
    ["7", "3/2", "3/2", "6/5", "-", "6/5", "3/2", "2/1"],
    ["8", "5/3", "5/4", "1/1", "5/6", "-", "5/4", "5/3"],
    ["9", "4/3", "1/1", "4/5", "2/3", "4/5", "-", "4/3"],
]
RETURNS = [
    ["Points made", "Pays (to 1)", "Probability", "Return"],
    ["6", "999", "0.000162", "0.162272"],
    ["5", "249", "0.001640", "0.408343"],
    ["4", "24", "0.008798", "0.211156"],
    ["0-3", "-1", "0.989399", "-0.989399"],
    ["Total", "", "1.000000", "-0.207628"],
]
DAMAGED = [
    ["Bet", "Pays", "House edge"],
    ["Place 6", "7 to 6", "1.52%"],
    ["Place 4", "09-May", "6.67%"],
    ["Any Craps", "7 to 1", "11.1%"],
    ["Twelve", "30", ""],
]

SAMPLES = {
    "price list": (PRICE_LIST, None, ["ok"] * 4 + ["wrong", "ok", "wrong", "ok"]),
    "grid": (GRID, None, ["ok"] * 12 + ["wrong"] + ["ok"] * 17),
    "returns": (RETURNS, "fire bet", ["ok"] * 5),
    "damaged": (DAMAGED, None, ["ok", "unread", "ok", "unread"]),
}


def csv(rows, between=",", end="\n"):
    return "".join(between.join(row) + end for row in rows)
