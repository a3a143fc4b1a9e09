import io

from probe import show

stream = io.StringIO("one\ntwo\nthree")
print(stream.readline(), stream.read(2), stream.tell(), list(stream), stream.seek(2), stream.write("XY"))
print("more", 1, file=stream)
show(lambda: stream.getvalue())
show(lambda: (stream.truncate(3), stream.write("!"), stream.getvalue()))
show(lambda: stream.write(1))
show(lambda: stream.seek(-1))
stream.close()
show(lambda: stream.read())
