"""The probability of each total: exactly, or to proved digits."""

from collections.abc import Iterator, Mapping

from flint import fmpq, fmpz

from oddscalc.figures import Figure, proved


class Distribution(Mapping[int, Figure]):
    """The probability of each total, as its weight out of `whole`.

    Weights that were rounded down fall short of `whole`. What is missing may belong to any total,
    so it bounds the error of every figure, and the totals left out share it.
    """

    def __init__(self, weights: Mapping[int, int | fmpz], whole: int | fmpz) -> None:
        self._weights = dict(sorted(weights.items()))
        self._whole = fmpz(whole)
        self._missing = self._whole - sum(weights.values())

    def share(self, weight: int | fmpz) -> Figure:
        """The probability that a weight stands for."""
        least = fmpq(weight, self._whole)
        return proved(least, least + fmpq(self._missing, self._whole))

    def __getitem__(self, total: int) -> Figure:
        return self.share(self._weights[total])

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return f"<Distribution of {len(self):,} results, from {min(self):,} to {max(self):,}>"

    def between(self, least: float, most: float) -> Figure:
        """The probability of a total from `least` to `most`, both included."""
        return self.share(sum(w for total, w in self._weights.items() if least <= total <= most))

    def mean_and_variance(self, reach: int) -> tuple[Figure, Figure]:
        """`reach` is the furthest from 0 that any total can be."""
        mean, square = (
            fmpq(sum(w * total**power for total, w in self._weights.items()), self._whole)
            for power in (1, 2)
        )
        doubt = fmpq(self._missing * reach, self._whole)
        variance, wider = square - mean * mean, doubt * (3 * reach + doubt)
        return proved(mean - doubt, mean + doubt), proved(variance - wider, variance + wider)

    def least_bound(self, confidence: fmpq) -> tuple[int, bool]:
        """A total that is not passed with this probability, and whether it is surely the least."""
        wanted, within = confidence * self._whole, fmpz(0)
        for total, weight in self._weights.items():
            before, within = within, within + weight
            if within >= wanted:
                return total, before + self._missing < wanted
        return max(self, default=0), False
