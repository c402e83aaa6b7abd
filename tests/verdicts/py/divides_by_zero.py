# judge: expect RE
# says: ZeroDivisionError
class Twice:
    def twice(self, n):
        return n // 0
