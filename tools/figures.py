"""The statistics that the benchmarks report."""

import statistics
from collections.abc import Sequence


def mean_and_error(values: Sequence[float], scale: float = 1, digits: int = 2) -> str:
    """The mean, give or take its standard error."""
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{scale * statistics.fmean(values):.{digits}f} ± {scale * error:.{digits}f}"


def timing(seconds: Sequence[float]) -> str:
    slowest = statistics.quantiles(seconds, n=100)[-1]
    return f"{1000 * statistics.fmean(seconds):.1f} ms mean, {1000 * slowest:.0f} ms at the 99th"
