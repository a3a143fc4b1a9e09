class Table:
    pass
table = Table()
for n in range(400):
    setattr(table, f"n{n}", n)
for n in range(0, 400, 2):
    delattr(table, f"n{n}")
print(table.n399, sum(vars(table).values()), list(vars(table))[:3])
