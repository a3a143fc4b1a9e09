from probe import show

for encoding in ("utf-8", "UTF8", "utf-8-sig", "utf-16", "utf_16_be", "utf-32-le", "latin-1", "ascii"):
    show(lambda: "aé€😀".encode(encoding))
for errors in ("ignore", "replace", "backslashreplace", "xmlcharrefreplace", "nothing"):
    show(lambda: "aé€😀".encode("ascii", errors))
show(lambda: "\ud800".encode())
show(lambda: "\ud800".encode(errors="surrogatepass"))
show(lambda: "\udcff".encode(errors="surrogateescape"))
show(lambda: "a".encode("klingon"))
