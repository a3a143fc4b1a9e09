import math

for name in "sin cos tan atan exp expm1 log log1p log2 log10 sinh cosh tanh asinh erf erfc gamma lgamma cbrt".split():
    print(name, [f"{getattr(math, name)(x):.12g}" for x in (1e-9, 0.3, 1.5, 7.25, 100)])
