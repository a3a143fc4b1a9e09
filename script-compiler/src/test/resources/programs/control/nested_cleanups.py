def f(stop):
    log = []
    for i in range(3):
        try:
            try:
                for j in range(2):
                    try:
                        if (i, j) == stop: return log
                        if j: raise KeyError
                    finally: log.append(f"a{i}{j}")
            except KeyError:
                if i == 1: break
                continue
            finally:
                try: log.append("b")
                finally: log.append("c")
        finally: log.append("d")
    return log
print(f((0, 0)), f((1, 1)), f(None), sep="\n")
