"""From the cells of a sheet to its tables, and from each table to the bets that it prices."""
