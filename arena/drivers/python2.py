"""Tells when a failure comes from code that was written for Python 2."""

_NAMES = """
    xrange raw_input long unicode unichr basestring reduce cmp iteritems iterkeys itervalues has_key maxint letters
    lowercase uppercase izip imap ifilter izip_longest Queue StringIO cStringIO sets __builtin__ maketrans
"""
_PHRASES = (
    "Missing parentheses in call to",
    "leading zeros in decimal integer",
    "multiple exception types must be parenthesized",
    "parameters cannot be parenthesized",
    "'range' object does not support item assignment",
    "'range' object has no attribute",
    "'map' object is not subscriptable",
    "object of type 'map' has no len",
    "object of type 'filter' has no len",
    "cannot import name 'gcd' from 'fractions'",
)


def hint(message: str, line: str = "") -> str:
    """A remark to add to the error's message, or nothing. `line` is the text with a syntax error."""
    named = any(f"'{name}'" in message for name in _NAMES.split()) and not message.startswith(("Key", "Value"))
    spelled = "`" in line or "<>" in line or "print " in line or ("decimal literal" in message and "L" in line)
    if named or spelled or any(phrase in message for phrase in _PHRASES):
        return "; this looks like Python 2, and the judge runs Python 3"
    return ""
