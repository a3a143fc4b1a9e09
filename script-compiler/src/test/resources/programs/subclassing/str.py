class Name(str):
    def __eq__(self, other):
        return self.lower() == other.lower()
    def __hash__(self):
        return hash(self.lower())
name = Name("Ada")
print(name, name == "ADA", "ADA" == name, {"ada": 1}[name], type(name + "!"), type(str(name)), name[0], (name,) == ("aDA",), f"{name}")
