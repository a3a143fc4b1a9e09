import math
import struct

from probe import show

for value in (0.0, -0.0, 0.1, 65504.0, 65520.0, 6e-8, 1e-46, 3.5e38, math.inf, math.nan):
    for code in ("<e", ">f", "<d"):
        show(lambda: (packed := struct.pack(code, value), struct.unpack(code, packed)))
