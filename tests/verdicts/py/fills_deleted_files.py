# judge: expect RE
# says: scratch
import tempfile
import time


class Twice:
    def twice(self, n):
        files = [tempfile.TemporaryFile() for _ in range(40)]  # noqa: SIM115
        for file in files:
            file.write(bytes(4 << 20))
        time.sleep(0.5)
        return 2 * n
