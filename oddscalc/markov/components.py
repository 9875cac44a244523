"""Splitting a chain into the groups of states that can reach one another."""

from collections.abc import Sequence

from oddscalc.markov.chain import Exits


def components(rows: Sequence[Exits]) -> list[list[int]]:
    """The strongly connected components, each before all that it leads to.

    This is Tarjan's algorithm, with its own stack because chains are deeper than Python's.
    """
    finished = len(rows) + 1
    lowest = [0] * len(rows)  # 0 until a state is met, then the earliest open state it reaches
    lowest[0] = 1
    open_states = [0]
    path = [(0, 1, iter(rows[0]))]
    found = []
    while path:
        state, place, targets = path[-1]
        for target in targets:
            if target < 0:
                continue
            if not lowest[target]:
                open_states.append(target)
                lowest[target] = len(open_states)
                path.append((target, len(open_states), iter(rows[target])))
                break
            if lowest[target] < lowest[state]:
                lowest[state] = lowest[target]
        else:
            path.pop()
            if lowest[state] == place:
                component = open_states[place - 1 :]
                del open_states[place - 1 :]
                for member in component:
                    lowest[member] = finished
                found.append(component)
            elif lowest[state] < lowest[path[-1][0]]:
                lowest[path[-1][0]] = lowest[state]
    return found[::-1]
