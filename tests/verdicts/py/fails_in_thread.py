# judge: expect RE
# says: ZeroDivisionError
import threading


class Twice:
    def twice(self, n):
        found = []
        thread = threading.Thread(target=lambda: found.append(n // 0))
        thread.start()
        thread.join()
        return found[0]
