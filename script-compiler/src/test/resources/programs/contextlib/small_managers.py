import io
from contextlib import AbstractContextManager, closing, nullcontext, redirect_stdout, suppress
with suppress(KeyError, IndexError): [][0]
class Door:
    def close(self): print("closed")
with closing(Door()) as door, nullcontext(5) as five: print(five)
with redirect_stdout(io.StringIO()) as caught: print("hidden", 1)
print(repr(caught.getvalue()), isinstance(closing(1), AbstractContextManager), isinstance(door, AbstractContextManager))
