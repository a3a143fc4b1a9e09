"""Dicts and sets with str, int and tuple keys."""


def count_words(words, times):
    counts = {}
    for _ in range(times):
        for word in words:
            counts[word] = counts.get(word, 0) + 1
    return counts


def next_generation(cells):
    neighbours = {}
    for x, y in cells:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if dx or dy:
                    place = (x + dx, y + dy)
                    neighbours[place] = neighbours.get(place, 0) + 1
    return {place for place, count in neighbours.items() if count == 3 or (count == 2 and place in cells)}


def main():
    counts = count_words(["word" + str(i * i % 997) for i in range(3000)], 100)
    squares = {i: i * i % 1000 for i in range(50_000)}
    for i in range(0, 50_000, 3):
        del squares[i]
    cells = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}
    for _ in range(200):
        cells = next_generation(cells)
    print(max(counts.values()), sum(squares.values()), len(cells))


main()
