# ends in: LoopBudgetExceeded
import re
re.match(r"(a+)+$", "a" * 64 + "b")
