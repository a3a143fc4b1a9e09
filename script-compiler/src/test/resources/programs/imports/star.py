from zoo import *
print(Cat.__name__, dogs.__name__, "cats" in globals())
from zoo.cats import *
print(public, "_secret" in globals())
