for data in (b"", b"it's", b"'\"", b"\\\t\n\r\0\x7f\x80\xff"):
    print(data, bytearray(data))
