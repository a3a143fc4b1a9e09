from probe import show

for template in ("{", "}", "{0", "{0!}", "{0!x}", "{0!rr}", "{0:{", "{2}", "{k}", "{}{0}", "{0}{}", "{0.}", "{0[}", "{0[0]x}", "{a{}}", "{:{:{}}}", "{0.nope}", "{!"):
    show(lambda: template.format("ab", 1))
show(lambda: "{}".format_map({}))
