# judge: expect AC
from dataclasses import dataclass


@dataclass
class Pair:
    left: "int"
    right: "int"


class Twice:
    def twice(self, n):
        return Pair(n, n).left * 2
