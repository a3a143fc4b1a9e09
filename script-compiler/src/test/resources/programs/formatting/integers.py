for spec in ("d", "5", "<5", "^+7", "=+7", "07", " d", ",", "_x", "#b", "#010_b", "#X", "#o", "012,", "*>12,d", "n", ".2f", "e", "%"):
    print(spec, [format(value, spec) for value in (0, -42, 1234567, True, 10**20)])
