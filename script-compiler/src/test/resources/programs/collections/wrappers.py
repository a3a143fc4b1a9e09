from collections import UserDict, UserList, UserString

class Lower(UserDict):
    def __setitem__(self, key, value):
        super().__setitem__(key.lower(), value)

items = UserList([3, 1])
items += [2]
items.sort()
print(Lower(A=1) | {"B": 2}, items[1:], type(items * 2), items == [1, 2, 3], UserString("ab").upper() + "c")
