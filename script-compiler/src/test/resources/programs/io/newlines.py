import io

for newline in (None, "", "\n", "\r\n"):
    print(io.StringIO("a\r\nb\rc\n", newline).readlines())
