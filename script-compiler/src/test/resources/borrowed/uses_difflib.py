import difflib
old = "the knight walks east\nfinds a gem\n\tjumps\nrests\nsleeps\n".splitlines(True)
new = "the knight walks west\nfinds a gem\nfights a bat\n\tjumps high\nsleeps\n".splitlines(True)
matcher = difflib.SequenceMatcher(lambda c: c == " ", "private thread of gems", "private volatile threads")
print(matcher.ratio(), matcher.quick_ratio(), matcher.get_opcodes(), matcher.get_matching_blocks())
print(difflib.get_close_matches("appel", ["ape", "apple", "peach", "puppy"]))
for diff in (difflib.unified_diff, difflib.context_diff, difflib.ndiff):
    print("".join(diff(old, new)))
print(list(difflib.restore(difflib.ndiff(old, new), 2)) == new)
print(list(difflib.diff_bytes(difflib.unified_diff, [b"a\xff\n"], [b"b\n"])))
print(difflib.HtmlDiff(wrapcolumn=12).make_file(old, new, context=True))
