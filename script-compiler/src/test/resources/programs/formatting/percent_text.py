from probe import show

show(lambda: "%s and %r and %a" % ("é", "é", "é"))
show(lambda: "%5s|%-5s|%.2s|%05s" % ("a", "b", "cde", "f"))
show(lambda: "%*.*f" % (-8, 2, 1.0))
show(lambda: "%c%c" % (0x1F600, "x"))
show(lambda: "100%%" % ())
show(lambda: "%(a)s %(b(c))03d" % {"a": 1, "b(c)": 2})
show(lambda: "%s" % [1, 2])
show(lambda: "%s" % ((1, 2),))
show(lambda: "none" % {})
