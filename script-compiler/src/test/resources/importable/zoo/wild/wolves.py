from .. import dogs
from ..cats import Cat
def too_far():
    from .... import nothing
