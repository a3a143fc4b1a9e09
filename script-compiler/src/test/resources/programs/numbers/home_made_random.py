seed = 1
for _ in range(5):
    wide = seed * 1103515245 + 12345
    seed = wide % 2**31
    print(seed, wide & 0xFFFF, -wide // 7, wide / 3, wide - wide, wide + wide, wide * wide, divmod(wide, -(2**60)))
