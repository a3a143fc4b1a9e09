import io

from probe import show

with io.BytesIO(b"abc") as stream:
    stream.seek(2, io.SEEK_END)
    stream.write(bytearray(b"\nz"))
    stream.seek(-7, io.SEEK_CUR)
    target = bytearray(2)
    print(stream.readinto(target), target, stream.readlines(), stream.getvalue())
    show(lambda: stream.write("a"))
print(stream.closed)
