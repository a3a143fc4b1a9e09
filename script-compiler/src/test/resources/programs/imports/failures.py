import sys
def attempt(f):
    try: f()
    except Exception as e: print(type(e).__name__, str(e).split(" (")[0], getattr(e, "name", "-"))
def missing(): import no_such_module
def missing_part(): import zoo.lions
def no_package(): import cycle_a.x
def missing_name(): from zoo.cats import Lion
def broken(): import fails_to_load
def relative(): from . import x
for f in (missing, missing_part, no_package, missing_name, broken, broken, relative): attempt(f)
print("fails_to_load" in sys.modules)
