import array

tiles = array.array("h", range(5))
tiles.append(-7)
tiles.insert(-1, 9)
tiles.extend(tiles[:2])
tiles[0] = 300
tiles.remove(2)
del tiles[::3]
tiles[1:2] = array.array("h", [5, 6])
tiles.reverse()
print(tiles, tiles.pop(), tiles.index(5), tiles.count(5), 6 in tiles, tiles * 2, tiles + tiles[::-2], tiles < tiles[1:])
