from collections import deque

MAZE = ["S..#....", ".#.#.##.", ".#...#..", ".####.#.", "......#G"]
distances = {(0, 0): 0}
frontier = deque(distances)
while frontier:
    x, y = frontier.popleft()
    for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= step[0] < 8 and 0 <= step[1] < 5 and MAZE[step[1]][step[0]] != "#" and step not in distances:
            distances[step] = distances[x, y] + 1
            frontier.append(step)
for y in range(5):
    print("".join(f"{distances.get((x, y), '#'):>3}" for x in range(8)))
