"""Parallel components, proxies and jobs. `game` runs in the game's VM, `worker` in each lane's, and the rest in both.

The two sides trade tuples, each of one of these kinds. What every turn needs is in Java, as the module `_workers`.
"""

# To a lane.
START, WRITE, READ, HOOK, ANSWER, PARK, DROP, RELOAD, JOB = range(9)

# From a lane, as well as WRITE, READ and ANSWER.
CALL, EMIT, WAIT, ENABLE, PRINT, PROBLEM = range(9, 15)
