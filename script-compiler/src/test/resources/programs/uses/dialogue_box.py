import string
import textwrap

lines = textwrap.wrap(string.Template("Welcome back, $name! The north gate has been shut since dawn.").substitute(name="Ann"), 22)
print("+" + "-" * 24 + "+", *(f"|{line.center(24)}|" for line in lines), "+".ljust(25, "-") + "+", sep="\n")
