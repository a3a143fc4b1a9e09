import statistics

from probe import show

for data in ([2, 4, 4, 4, 5, 5, 7, 9], [1.5, 2.25, 10.0], [1]):
    for name in "variance pvariance stdev pstdev quantiles".split():
        show(lambda: getattr(statistics, name)(data))
