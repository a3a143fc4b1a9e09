from probe import show

for separator in ("=", "==", "?", "k"):
    print("k=v==w".partition(separator), "k=v==w".rpartition(separator))
show(lambda: "a".partition(""))
show(lambda: "a".rpartition(None))
