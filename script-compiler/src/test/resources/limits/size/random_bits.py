# ends in: MemoryError
import random

random.getrandbits(2_000_000_000)
