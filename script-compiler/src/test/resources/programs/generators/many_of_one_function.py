def count(start):
    step = start
    while step < start + 3:
        yield step
        step += 1


dropped = [count(n) for n in range(40)]
print([next(each) for each in dropped[::3]])
print([sum(row) for row in zip(*[count(n) for n in range(40)])])
dropped[1].close()
print([list(each) for each in dropped[:20]], list(count(7)))
