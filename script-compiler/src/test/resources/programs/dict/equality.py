from probe import show

show(lambda: {1: 2, 3: 4} == {3: 4, 1: 2.0}, lambda: {1: 2} != {1: 3}, lambda: {1: 2} == {2: 1}, lambda: {} == [], lambda: {} < {}, lambda: hash({}))
