# ends in: MemoryError or LoopBudgetExceeded
import math
math.factorial(10**7)
