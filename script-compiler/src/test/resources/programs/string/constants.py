import string

print(string.ascii_letters, string.hexdigits, string.octdigits, string.punctuation, repr(string.printable))
print(string.capwords(" the  old mill "), string.capwords("a-b c", "-"))
