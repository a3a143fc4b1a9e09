from probe import show

show(lambda: len(str(10**4299)))
show(lambda: str(10**4300))
show(lambda: int("1" * 4301))
show(lambda: len(hex(10**5000)))
show(lambda: int("1" * 5000, 2).bit_length())
