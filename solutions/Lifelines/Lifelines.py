# One depth-first search: a ferry is a lifeline if nothing beyond it leads back to its near end or above.
class Lifelines:
    def find(self, islands, ferries):
        routes = [[] for _ in range(islands)]
        for ferry, (a, b) in enumerate(ferries):
            routes[a].append((b, ferry))
            routes[b].append((a, ferry))
        depth = {0: 0}
        lifelines = []

        def highest_reach(island, arrival):
            reach = depth[island]
            for other, ferry in routes[island]:
                if other not in depth:
                    depth[other] = depth[island] + 1
                    beyond = highest_reach(other, ferry)
                    if beyond > depth[island]:
                        lifelines.append(ferries[ferry])
                    reach = min(reach, beyond)
                elif ferry != arrival:
                    reach = min(reach, depth[other])
            return reach

        highest_reach(0, None)
        return lifelines
