d = {1: "int", 1.0: "float", True: "bool", 2**70: "big", float(2**70): "same", -0.0: "zero"}
print(d, d[0], d[False])
