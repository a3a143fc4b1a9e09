d = {"a": 1}
print(f"{d["a"]} {f"{f"{d['a'] + 1}"}"} {"\n".join("ab")!r} {'#'}")
print(f"{
    1 +  # a comment
    2
}")
print(f"""{"""x"""} {[i for i in range(2)]} {"{}".format(1)}""")
print(f"{5:{"0"}>{2 + 1}}", f"{'a' 'b'}", f"{*[1], 2}")
