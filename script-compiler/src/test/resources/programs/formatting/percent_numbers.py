import math

from probe import show

for template in ("%d", "%5i", "%-5d|", "%05d", "%+.3d", "% d", "%#x", "%#06X", "%#o", "%f", "%08.2f", "%-+8.1e|", "%g", "%#.3G", "%ld"):
    print(template, [template % value for value in (0, -42, True, 10**20)])
show(lambda: "%d" % 3.9)
show(lambda: "%x" % 3.9)
show(lambda: "%d" % "3")
show(lambda: "%f" % "3")
show(lambda: "%05f" % math.inf)
