import statistics

x, y = [1, 2, 3, 4], [2, 4.5, 5, 9]
bell = statistics.NormalDist(100, 15)
print(statistics.covariance(x, y), round(statistics.correlation(x, y), 12), statistics.linear_regression(x, y))
print(bell + 5, f"{bell.cdf(120):.10f} {bell.pdf(90):.10f} {bell.inv_cdf(0.9):.9f}", bell.zscore(130))
