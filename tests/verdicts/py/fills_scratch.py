# judge: expect RE
# says: scratch
class Twice:
    def twice(self, n):
        for name in range(40):
            with open(str(name), "wb") as file:
                file.write(bytes(4 << 20))
        return 2 * n
