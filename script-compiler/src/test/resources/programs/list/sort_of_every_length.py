for length in (0, 1, 2, 63, 64, 65, 129, 1000):
    words = [str(n * n * 31 % 257) for n in range(length)]
    words.sort()
    print(length, all(a <= b for a, b in zip(words, words[1:])), words[length // 2 : length // 2 + 2])
