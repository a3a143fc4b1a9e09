from probe import show

for data in (b"a\xc3\xa9", b"\xff", b"\xc3", b"\xe2\x82x", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xf0\x9f\x98"):
    for errors in ("strict", "replace", "ignore", "backslashreplace", "surrogateescape"):
        show(lambda: data.decode("utf-8", errors))
show(lambda: b"\xe9".decode("latin1"))
show(lambda: b"a\xe9".decode("ascii"))
show(lambda: b"\xef\xbb\xbfa".decode("utf-8-sig"))
