from probe import show

for value in (0.5, 1.5, 2.5, -0.5, 2.675, 1234.5678, 1e300, 5e-324, -0.04):
    print([round(value, places) for places in (None, 0, 1, 2, -2, 500, -500)])
show(lambda: round(float("inf")))
show(lambda: round(float("nan"), 1))
show(lambda: round(1.7e308, -308))
