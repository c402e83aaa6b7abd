"""Tells when a failure comes from code that was written for Python 2."""

_NAMES = """
    xrange raw_input long unicode unichr basestring reduce cmp iteritems iterkeys itervalues has_key maxint letters
    lowercase uppercase izip imap ifilter izip_longest Queue StringIO cStringIO sets __builtin__ maketrans
"""
# Lists in Python 2, and not any more.
_LAZY = ("range", "map", "filter", "zip", "dict_keys", "dict_values", "dict_items")
_DIVISION = ("slices, not float", "'float' object cannot be interpreted as an integer", "non-int of type 'float'")
_PHRASES = (
    "Missing parentheses in call to",
    "leading zeros in decimal integer",
    "multiple exception types must be parenthesized",
    "parameters cannot be parenthesized",
    "inconsistent use of tabs",
    "for >>: 'builtin_function_or_method'",
    "sort() takes no positional arguments",
    "object has no attribute 'next'",
    "module 'string' has no attribute",
    "cannot import name 'gcd' from 'fractions'",
)


def hint(message: str, line: str = "") -> str:
    """A remark to add to the error's message, or nothing. `line` is the text with a syntax error."""
    quoted = any(f"'{name}'" in message for name in (*_NAMES.split(), *_LAZY))
    named = quoted and message.startswith(("NameError", "AttributeError", "TypeError", "ImportError", "ModuleNot"))
    spelled = any(mark in line for mark in ("`", "<>", "print ")) or ("decimal literal" in message and "L" in line)
    spelled = spelled or (line.startswith("raise ") and "," in line.partition("(")[0])
    if named or spelled or any(phrase in message for phrase in _PHRASES):
        return "; this looks like Python 2, and the judge runs Python 3"
    if any(phrase in message for phrase in _DIVISION):
        return "; if this is Python 2, / no longer rounds down: use //"
    return ""
