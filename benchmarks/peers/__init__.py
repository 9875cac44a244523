"""oddscalc beside other exact solvers, on the same questions."""
