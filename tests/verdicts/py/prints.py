# judge: expect AC
import sys


class Twice:
    def twice(self, n):
        print("debug \ud800")
        print("more", file=sys.stderr)
        sys.stdout.buffer.write(b"\xff")
        sys.stdout.close()
        return 2 * n
