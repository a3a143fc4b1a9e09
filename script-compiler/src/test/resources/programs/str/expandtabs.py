for size in (8, 4, 1, 0, -1):
    print(repr("a\tbc\t\n\td😀\te\r\tf".expandtabs(size)))
