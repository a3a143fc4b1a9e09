# ends in: LoopBudgetExceeded
import itertools

max(itertools.permutations(range(30)))
