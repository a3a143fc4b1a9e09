from probe import show

class Plugin:
    known = {}
    def __init_subclass__(cls, /, key=None, **rest):
        super().__init_subclass__(**rest)
        Plugin.known[key] = cls.__name__
class Sound(Plugin, key="s"):
    pass
class Music(Sound):
    pass
print(Plugin.known)
show(lambda: type("Bad", (Plugin,), {}, other=1))
