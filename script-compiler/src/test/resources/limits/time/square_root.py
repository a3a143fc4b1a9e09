# ends in: LoopBudgetExceeded
import math

math.isqrt(1 << 100_000_001)
