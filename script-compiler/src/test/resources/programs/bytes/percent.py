from probe import show

show(lambda: b"%s %b %d %5.1f %x" % (b"a", bytearray(b"b"), 3, 2.25, 255))
show(lambda: b"%r %a" % ("é", b"x"))
show(lambda: b"%c%c" % (65, b"B"))
show(lambda: bytearray(b"%(k)-4s|") % {b"k": b"v"})
show(lambda: b"%s" % "a")
show(lambda: b"%c" % 256)
show(lambda: b"a" % 1)
