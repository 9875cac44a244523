"""Absorbing Markov chains, explored and solved exactly. Knows nothing of dice."""
