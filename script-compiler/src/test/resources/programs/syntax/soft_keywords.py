match = case = type = _ = 2
print(match, case, type, _)
match = [1, 2]
match[0] = 5
match: list = match
print(match, match * 2, match [0])
def case(match): return match
match case(match):
    case [case, type]: print(case, type)
match -1:
    case -1: print("minus one")
