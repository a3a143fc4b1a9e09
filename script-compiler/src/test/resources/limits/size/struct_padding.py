# ends in: MemoryError
import struct

struct.pack("9999999999x")
