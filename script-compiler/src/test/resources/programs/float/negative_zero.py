import math
import struct

zero = 0.0
print(-zero, zero.__neg__(), float("-0"), float.fromhex("-0"), round(-0.001, 2), 0 / -(10**30), -1 / 10**400)
print(math.copysign(0, -1), math.modf(-2.0), math.fmod(-4, 2), math.remainder(-4, 2), math.pow(-0.0, 3), math.sin(-0.0))
print(math.atan2(-zero, 1), math.ceil(-0.5), struct.unpack("<ef", struct.pack("<ef", -1e-30, -zero)))
