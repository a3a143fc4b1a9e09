import time

from probe import show

for clock in (time.time, time.monotonic, time.perf_counter):
    start = clock()
    print(type(start), clock() - start > -1)
show(lambda: type(time.time_ns()))
show(lambda: time.sleep(-1))
show(lambda: time.sleep("1"))
