print("cats runs", __name__, __package__)
class Cat:
    pass
_secret = 1
public = 2
