from probe import show

for data in (b"\xff\xfea\0", b"\xfe\xff\0a", b"a\0b", b"\x3d\xd8\x00\xde", b"\x3d\xd8", b"\x3d\xd8a\0", b"\x00\xde"):
    show(lambda: data.decode("utf-16"))
for data in (b"\0\0\xfe\xff\0\0\0a", b"\0\0\x11\0", b"\0\xd8\0\0", b"a\0"):
    show(lambda: data.decode("utf-32"))
