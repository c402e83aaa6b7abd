// judge: expect WA
// Removes one pair across the ends, and misses the pairs that this brings together.
#include <bits/stdc++.h>
using namespace std;

class CircleGame {
public:
    int cardsLeft(string deck) {
        const string ranks = "A23456789TJQ";
        vector<int> kept;
        for (char card : deck) {
            if (card == 'K') continue;
            int value = ranks.find(card) + 1;
            if (!kept.empty() && kept.back() + value == 13)
                kept.pop_back();
            else
                kept.push_back(value);
        }
        int left = kept.size();
        if (left >= 2 && kept.front() + kept.back() == 13) left -= 2;
        return left;
    }
};
