import collections
import string

letters = string.ascii_lowercase
table = str.maketrans(letters + letters.upper(), letters[3:] + letters[:3] + (letters[3:] + letters[:3]).upper())
secret = "Meet at the Old Mill, 9 pm".translate(table)
print(secret, collections.Counter(filter(str.isalpha, secret.casefold())).most_common(3))
