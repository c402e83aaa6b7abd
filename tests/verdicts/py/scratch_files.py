# judge: expect AC
import os
import tempfile


class Twice:
    def twice(self, n):
        assert not os.listdir()
        os.makedirs("a/b")
        with open("a/b/note", "w") as file, tempfile.TemporaryFile():
            file.write("x")
        return 2 * n
