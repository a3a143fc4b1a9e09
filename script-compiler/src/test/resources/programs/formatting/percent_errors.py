from probe import show

show(lambda: "%s %s" % (1,))
show(lambda: "%s" % (1, 2))
show(lambda: "none" % 1)
show(lambda: "%" % ())
show(lambda: "%y" % 1)
show(lambda: "%(a" % {})
show(lambda: "%(a)s" % (1,))
show(lambda: "%(a)s" % {})
show(lambda: "%*d" % ("a", 1))
show(lambda: "%c" % "ab")
show(lambda: "%c" % -1)
show(lambda: "%5%" % 1)
