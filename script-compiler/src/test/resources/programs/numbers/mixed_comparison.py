big, nan = 2**53, float("nan")
print(big + 1 > float(big), big + 1 == float(big + 1), 10**400 > 1e308, 10**400 < float("inf"), 1 == 1.0)
print(nan == nan, nan != nan, nan < 1, nan >= 1, not nan <= 1, "yes" if nan > 0 else "no", "yes" if not nan < 0 else "no")
