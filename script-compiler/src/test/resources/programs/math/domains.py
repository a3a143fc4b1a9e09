import math

from probe import show

for name in "sqrt sin tan asin acos atan exp expm1 log log1p log2 log10 sinh cosh tanh asinh acosh atanh erf erfc gamma lgamma cbrt exp2 ulp".split():
    for x in (-math.inf, -1, -0.0, 1, 1e308, math.inf, math.nan):
        show(lambda: f"{name}({x}) = {getattr(math, name)(x):.9g}")
show(lambda: math.sqrt("4"))
show(lambda: math.sqrt(10**400))
show(lambda: math.log(2, 1))
