from probe import show
import math, random, time
show(lambda: random(), lambda: time(), lambda: math(1))
