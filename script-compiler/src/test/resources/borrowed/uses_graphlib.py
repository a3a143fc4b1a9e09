import graphlib
recipes = {"sword": ["iron", "wood"], "iron": ["ore", "coal"], "coal": ["wood"], "shield": ["iron"]}
print(list(graphlib.TopologicalSorter(recipes).static_order()))
sorter = graphlib.TopologicalSorter[str](recipes)
sorter.prepare()
while sorter:
    ready = sorter.get_ready()
    print(ready)
    sorter.done(*ready)
try:
    graphlib.TopologicalSorter({1: [2], 2: [3], 3: [1]}).prepare()
except graphlib.CycleError as error:
    print(error.args)
