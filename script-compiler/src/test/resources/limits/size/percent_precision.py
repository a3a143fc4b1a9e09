# ends in: MemoryError
"%.2000000000f" % 1.0
