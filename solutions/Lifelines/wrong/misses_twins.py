# judge: expect WA
# Never goes back to the island that it came from, so it overlooks a second ferry to that island.
class Lifelines:
    def find(self, islands, ferries):
        routes = [[] for _ in range(islands)]
        for ferry, (a, b) in enumerate(ferries):
            routes[a].append((b, ferry))
            routes[b].append((a, ferry))
        depth = {0: 0}
        lifelines = []

        def highest_reach(island, parent):
            reach = depth[island]
            for other, ferry in routes[island]:
                if other not in depth:
                    depth[other] = depth[island] + 1
                    beyond = highest_reach(other, island)
                    if beyond > depth[island]:
                        lifelines.append(ferries[ferry])
                    reach = min(reach, beyond)
                elif other != parent:
                    reach = min(reach, depth[other])
            return reach

        highest_reach(0, None)
        return lifelines
