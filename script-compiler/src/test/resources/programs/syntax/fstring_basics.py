x, name = 3.14159, "Ann"
print(f"{x:.2f}|{name!r:>8}|{name!s}|{'é'!a}|{{}}|{{{x}}}|{x:{10}.{3}}|{255:#x}|{1,2}|{ {1: 2}[1] }")
print(f"{x=}", f"{x = :.1f}", f"{name=!s}", f"{ name }", f"{name=:>5}", f"{1 != 2}", f"{(lambda: 1)()}")
print(f"", f"a" "b" f"{1}" 'c', rf"\n{1}", Fr'{2}\t', f"\N{DEGREE SIGN}{1}", f"{3:}", f"{x:=10.2f}")
class Spec:
    def __format__(self, spec): return f"<{spec}>"
print(f"{Spec()} {Spec():a{1}b} {Spec():!r} {Spec():\n}")
