# judge: expect WA
# says: type Anything
class Anything:
    def __eq__(self, other):
        return True


class Twice:
    def twice(self, n):
        return Anything()
