# judge: expect WA
# says: returned None
class Twice:
    def twice(self, n):
        pass
