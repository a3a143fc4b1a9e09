import random

random.seed(3)
CASES = {"uniform": (1, 5), "triangular": (0, 9, 2), "gauss": (0, 2), "normalvariate": (), "expovariate": (2,), "lognormvariate": (0, 1), "vonmisesvariate": (1, 4), "gammavariate": (0.5, 2), "betavariate": (2, 3), "paretovariate": (3,), "weibullvariate": (1, 2), "binomialvariate": (200, 0.3)}
for name, arguments in CASES.items():
    print(name, [f"{getattr(random, name)(*arguments):.10g}" for _ in range(5)])
