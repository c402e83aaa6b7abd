#include <algorithm>
#include <string>
#include <vector>

// Interval dynamic programming over the deck written twice, so that every cut of the ring is an interval.
class CircleGame {
public:
    int cardsLeft(std::string deck) {
        const std::string ranks = "A23456789TJQK";
        const int n = deck.size();
        std::vector<int> value;
        for (char card : deck + deck) value.push_back(ranks.find(card) + 1);

        // fewest[i][j]: the fewest cards that can remain of those from i up to, but not including, j.
        std::vector<std::vector<int>> fewest(2 * n + 1, std::vector<int>(2 * n + 1));
        for (int i = 2 * n - 1; i >= 0; i--)
            for (int j = i + 1; j <= std::min(i + n, 2 * n); j++) {
                fewest[i][j] = fewest[i + 1][j] + (value[i] != 13);
                for (int k = i + 1; k < j; k++)
                    if (value[i] + value[k] == 13 && fewest[i + 1][k] == 0)
                        fewest[i][j] = std::min(fewest[i][j], fewest[k + 1][j]);
            }

        int best = n;
        for (int i = 0; i < n; i++) best = std::min(best, fewest[i][i + n]);
        return best;
    }
};
