"""Judging the prices and figures that a bet, a sheet or a house states.

`verify.py` is the way in. A table then takes these steps, which `shapes/tables.py` puts in order:

1. `readers/formats.py` turns a file into sheets of cells.
2. `shapes/layout.py` finds the tables in a sheet, and `shapes/columns.py` what each column holds.
3. `shapes/price_list.py` or `shapes/sentences.py` finds the name and the cells of each bet.
4. `shapes/named_rows.py` reads those cells, and `judging/checks.py` pairs each figure with a bet.
5. `judging/judge.py` gives the verdict. Grids and return tables come here straight from step 2.

`naming/` finds bets by the names in the house files. What else is known of particular bets is in
`conventions.py`.
"""
