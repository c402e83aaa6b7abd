# judge: expect WA
# says: not a long
class Twice:
    def twice(self, n):
        return str(2 * n)
