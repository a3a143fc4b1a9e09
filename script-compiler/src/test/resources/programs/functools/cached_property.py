import functools

class Map:
    @functools.cached_property
    def paths(self):
        print("searching")
        return [1]

level = Map()
print(level.paths, level.paths, vars(level))
del level.paths
print(level.paths)
