# judge: expect RE
# says: AssertionError: n is positive at asserts.py:5
class Twice:
    def twice(self, n):
        assert n < 0, "n is positive"
