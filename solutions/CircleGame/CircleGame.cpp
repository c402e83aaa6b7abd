#include <bits/stdc++.h>
using namespace std;

// Drops the kings, then turns the ring until a whole lap removes nothing.
class CircleGame {
public:
    int cardsLeft(string deck) {
        const string ranks = "A23456789TJQ";
        vector<int> ring;
        for (char card : deck)
            if (card != 'K') ring.push_back(ranks.find(card) + 1);
        size_t idle = 0;
        while (ring.size() >= 2 && idle < ring.size()) {
            if (ring[0] + ring[1] == 13) {
                ring.erase(ring.begin(), ring.begin() + 2);
                idle = 0;
            } else {
                rotate(ring.begin(), ring.begin() + 1, ring.end());
                idle++;
            }
        }
        return ring.size();
    }
};
