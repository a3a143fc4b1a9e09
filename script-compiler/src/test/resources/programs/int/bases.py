from probe import show

for value in (0, 5, -255, True, 2**31, -(2**53), 3**50):
    print(bin(value), oct(value), hex(value))
show(lambda: hex(1.0))
