total = 1 + \
    2 + \
3
items = [
  1,  # a comment

        2,
]
if total \
   and items: print("joined"); print(total, items);
def f(
    a,
    b,
): return a + b
print(f(1,
2,))
class C: x = 1; y = 2
  # a comment at any depth
print(C.x, C.y)
