class Tank:
    @property
    def fuel(self):
        """Litres."""
        return self._fuel
    @fuel.setter
    def fuel(self, value):
        self._fuel = min(value, 10)
        return "ignored"
    @fuel.deleter
    def fuel(self):
        print("drained")
tank = Tank()
for amount in (4, 40, 2.5):
    result = tank.fuel = amount
    tank.fuel += 1
    print(result, tank.fuel)
del tank.fuel
print(Tank.fuel.__doc__, Tank.fuel.fget(tank))
