"""A* across a grid with walls."""

from heapq import heappop, heappush

SIZE = 100
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def is_wall(x, y):
    return x % 6 == 3 and (y + x * 5) % 41 > 2


def path_length(walls, start, goal):
    frontier = [(0, start)]
    costs = {start: 0}
    while frontier:
        _, current = heappop(frontier)
        if current == goal:
            return costs[goal]
        x, y = current
        for dx, dy in STEPS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < SIZE and 0 <= ny < SIZE and not walls[ny][nx]:
                place = (nx, ny)
                cost = costs[current] + 1
                if place not in costs or cost < costs[place]:
                    costs[place] = cost
                    heappush(frontier, (cost + abs(goal[0] - nx) + abs(goal[1] - ny), place))
    return -1


def main():
    walls = [[is_wall(x, y) for x in range(SIZE)] for y in range(SIZE)]
    print([path_length(walls, (0, y), (SIZE - 2, SIZE - 1 - y)) for y in range(0, SIZE, 14)])


main()
