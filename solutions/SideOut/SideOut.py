# Works back from the end. At each score, the chances with and without the serve are two linear equations.
from functools import cache


class SideOut:
    def winChance(self, skill, target, mine, theirs, serving):
        miss = 1 - skill

        @cache
        def chance(mine, theirs, serving):
            if target in (mine, theirs):
                return float(mine == target)
            score_next = (skill if serving else skill * skill) / (1 - skill * miss)
            return score_next * chance(mine + 1, theirs, True) + (1 - score_next) * chance(mine, theirs + 1, False)

        return chance(mine, theirs, serving)
