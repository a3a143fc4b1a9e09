class loud(property):
    def __get__(self, instance, owner=None):
        return super().__get__(instance, owner).upper()
class Sign:
    @loud
    def text(self):
        return "stop"
print([Sign().text for _ in range(2)])
