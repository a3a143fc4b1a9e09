class Log:
    def __getitem__(self, key): print("get", key); return 1
    def __setitem__(self, key, value): print("set", key, value)
    def __delitem__(self, key): print("del", key)
x = Log()
x[1:], x[:2], x[::], x[1:2:], x[::-1], x[:, 1], x[...], x[(1, 2):3], x[lambda: 0 if 0 else 1:2] if 0 else 0
x[1:2] += 1
x[0], x[1, 2] = "ab"
del x[:], x[None]
