class Tags(set):
    pass
class Fixed(frozenset):
    pass
tags = Tags([1])
tags |= {2}
print(tags, Tags(), Fixed([1]), type(tags | tags), tags == {1, 2}, hash(Fixed([1])) == hash(frozenset([1])))
