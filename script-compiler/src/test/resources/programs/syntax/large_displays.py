def f(n):
    return [n, n+1, n+2, n+3, n+4, n+5, n+6, n+7, n+8, n+9, n+10, n+11, n+12, n+13, n+14, n+15, n+16, n+17, n+18,
            n+19, n+20, n+21, n+22, n+23, n+24, n+25, n+26, n+27, n+28, n+29, n+30, n+31, n+32, n+33, n+34, n+35]
def g(n):
    n = {n: n, n+1: n, n+2: n, n+3: n, n+4: n, n+5: n, n+6: n, n+7: n, n+8: n, n+9: n, n+10: n, n+11: n, n+12: n,
         n+13: n, n+14: n, n+15: n, n+16: n, n+17: n, n+18: n, n+1: -1}
    return n
print(f(1), g(0))
