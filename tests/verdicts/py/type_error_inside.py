# judge: expect RE
# says: TypeError
class Twice:
    def twice(self, n):
        return len(n)
