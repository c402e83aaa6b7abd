# judge: expect AC
# megabytes: 64
class Twice:
    def twice(self, n):
        block = b"x" * (56 << 20)
        return 2 * n + block.count(b"y")
