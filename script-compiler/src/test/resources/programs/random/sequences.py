import random

from probe import show

random.seed(11)
deck = list(range(20))
random.shuffle(deck)
print(deck, random.choice("abcdef"), random.sample(deck, 5), random.sample(range(10**6), 8))
print(random.choices("abc", k=6), random.choices("abc", [5, 1, 0], k=6), random.sample("ab", 3, counts=[2, 4]))
show(lambda: random.choice([]))
show(lambda: random.sample([1], 2))
show(lambda: random.sample({1, 2}, 1))
show(lambda: random.choices("ab", [1]))
show(lambda: random.shuffle((1, 2)))
