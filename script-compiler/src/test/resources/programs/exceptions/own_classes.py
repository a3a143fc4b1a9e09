class GameError(Exception):
    def __init__(self, level, reason):
        super().__init__(f"level {level}: {reason}")
        self.level = level
class Quiet(KeyError, AttributeError):
    def __init__(self, code):
        pass
for error in (GameError(2, "lost"), Quiet(5)):
    try:
        raise error
    except (GameError, AttributeError) as caught:
        print(repr(caught), caught, vars(caught))
