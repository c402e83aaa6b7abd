# judge: expect WA
# says: does not fit in 64 bits
class Twice:
    def twice(self, n):
        return 2**64 + 2 * n
