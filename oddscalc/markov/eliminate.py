"""Passing probability through a component by taking its states out one at a time."""

from collections.abc import Sequence

from oddscalc.markov.chain import Exits


def eliminate(component: Sequence[int], rows: Sequence[Exits], inflow: Exits) -> Exits:
    """What leaves the component for each target, given what enters it at each state.

    Taking a state out joins each way into it with each way out of it. This works in any field.
    """
    outflow = dict(inflow)
    remaining = {state: dict(rows[state]) for state in component}
    # The latest states first: they have the fewest ways in, so the rows stay short.
    for state in sorted(component, reverse=True):
        onward = remaining.pop(state)
        leaves = 1 - onward.pop(state, 0)
        for row in (outflow, *remaining.values()):
            if state in row:
                through = row.pop(state) / leaves
                for target, probability in onward.items():
                    share = through * probability
                    row[target] = row[target] + share if target in row else share
    return outflow
