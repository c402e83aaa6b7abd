# judge: expect AC
FACTOR = 1
FACTOR += 1


class Twice:
    @staticmethod
    def twice(n):
        return FACTOR * n


if __name__ == "__main__":
    raise SystemExit(1)
