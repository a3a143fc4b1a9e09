import cycle_a, cycle_b
print(cycle_b.early, cycle_b.late())
from bare_folder import inside
print(inside.value)
