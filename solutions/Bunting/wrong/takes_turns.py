# judge: expect WA
# Hangs the colours in rotation, which can leave several flags of one colour for the end.
class Bunting:
    def hang(self, flags, first):
        if first not in flags:
            return ""
        rotation = first + "BGRW".replace(first, "")
        line = "".join(colour for turn in range(len(flags)) for colour in rotation if flags.count(colour) > turn)
        return "" if any(colour * 2 in line for colour in rotation) else line
