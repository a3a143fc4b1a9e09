from probe import show
import zoo.wild.wolves
import zoo.cats as c
from zoo import Cat, dogs as d
print(zoo.__doc__, zoo.cats is c, d.cats is c, Cat.__module__, zoo.wild.wolves.Cat is Cat, zoo.wild.wolves.__package__)
show(zoo.wild.wolves.too_far)
