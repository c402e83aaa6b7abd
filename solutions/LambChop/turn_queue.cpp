#include <deque>
#include <string>
#include <vector>

// Keeps the players who are still in as a queue: whoever survives a draw rejoins at the back.
class LambChop {
public:
    std::vector<int> scoring(std::vector<std::string> cards, int numPlayers) {
        const std::vector<std::string> matching = {"T", "AJ", "2Q", "3K", "4", "5", "6", "7", "8", "9"};
        std::vector<int> scores(numPlayers);
        int last = 0;
        for (const std::string& deck : cards) {
            std::deque<int> waiting;
            for (int step = 0; step < numPlayers; step++) waiting.push_back((last + step) % numPlayers);
            std::size_t drawn = 0, resetAt = 0;
            while (drawn < deck.size() && waiting.size() > 1) {
                last = waiting.front();
                waiting.pop_front();
                char card = deck[drawn++];
                if (matching[(drawn - resetAt) % 10].find(card) == std::string::npos)
                    waiting.push_back(last);
                else
                    resetAt = drawn;
            }
            for (int player : waiting) scores[player] += drawn == deck.size() ? 1 : numPlayers;
        }
        return scores;
    }
};
