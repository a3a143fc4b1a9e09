import statistics

from probe import show

for data in ([1, 2, 3], [1, 2, 2, 5], [0.1, 0.2, 0.7], []):
    for name in "mean fmean median median_low median_high mode multimode".split():
        show(lambda: getattr(statistics, name)(data))
show(lambda: round(statistics.geometric_mean([2, 8]), 12))
show(lambda: statistics.harmonic_mean([40, 60]))
