"""The names that `from __future__ import` accepts. The compiler acts on them; only annotations changes anything."""

all_feature_names = [
    "nested_scopes",
    "generators",
    "division",
    "absolute_import",
    "with_statement",
    "print_function",
    "unicode_literals",
    "generator_stop",
    "annotations",
]


class _Feature:
    def __init__(self, name):
        self._name = name

    def __repr__(self):
        return f"<feature {self._name}>"


globals().update({name: _Feature(name) for name in all_feature_names})
