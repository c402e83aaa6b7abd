#include <vector>

// Stops each ferry in turn, merges the islands that the others join, and sees whether its two ends meet.
class Lifelines {
public:
    std::vector<std::vector<int>> find(int islands, std::vector<std::vector<int>> ferries) {
        std::vector<std::vector<int>> lifelines;
        for (const auto& stopped : ferries) {
            std::vector<int> leader(islands, -1);
            auto group = [&](int island) {
                while (leader[island] >= 0) island = leader[island];
                return island;
            };
            for (const auto& ferry : ferries) {
                int a = group(ferry[0]), b = group(ferry[1]);
                if (&ferry != &stopped && a != b) leader[a] = b;
            }
            if (group(stopped[0]) != group(stopped[1])) lifelines.push_back(stopped);
        }
        return lifelines;
    }
};
