"""Parallel components, proxies and jobs. `game` runs in the game's VM, `worker` in each lane's, and the rest in both.

The two sides trade lists of tuples, each starting with a component's serial number and one of these.
"""

# To a lane.
START, WRITE, READ, HOOK, ANSWER, PARK, DROP, RELOAD, JOB = range(9)

# From a lane, as well as WRITE, READ and ANSWER.
SET, CALL, EMIT, WAIT, ENABLE, PRINT, PROBLEM = range(9, 16)
