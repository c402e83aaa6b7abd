# Always hangs the most plentiful colour that differs from the last one.
from collections import Counter


class Bunting:
    def hang(self, flags, first):
        left = Counter(flags)
        line = ""
        while len(line) < len(flags):
            allowed = [colour for colour in "BGRW" if colour != line[-1]] if line else [first]
            colour = max(allowed, key=left.__getitem__)
            if not left[colour]:
                return ""
            left[colour] -= 1
            line += colour
        return line
