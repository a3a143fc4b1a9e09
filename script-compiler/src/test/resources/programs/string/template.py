import string

from probe import show

greeting = string.Template("$who owes $$${sum}0")
show(lambda: greeting.substitute({"who": "Ann"}, sum=5))
show(lambda: greeting.substitute(who=1))
show(lambda: greeting.safe_substitute(who=1))
show(lambda: greeting.get_identifiers())
show(lambda: string.Template("a\nb $ c").substitute())
