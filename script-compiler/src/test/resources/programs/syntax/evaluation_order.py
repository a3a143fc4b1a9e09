from tracing import t
t(1) + t(2) * t(3)
[t("a"), *t("bc"), t("d")]
{t("k1"): t("v1"), **t({}), t("k2"): t("v2")}
{t("k"): t("v") for _ in t([0])}
d = {}
t(d)[t("key")] = t("value")
t(d)[t("key")] += t("!")
t("abc")[t(0):t(2):t(1)]
(lambda *a, **k: 0)(t(1), *t([2]), x=t(3), **t({"y": 4}))
t("then") if t(0) else t("else")
f"{t(1):{t(2)}} {t(3)}"
