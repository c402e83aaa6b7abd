// judge: expect WA
// Compares the card with the whole counter, not with its last digit.
#include <bits/stdc++.h>
using namespace std;

class LambChop {
    int value(char card) {
        if (card == 'T') return 10;
        if (card == 'A' || card == 'J') return 1;
        if (card == 'Q') return 2;
        if (card == 'K') return 3;
        return card - '0';
    }

public:
    vector<int> scoring(vector<string> cards, int numPlayers) {
        vector<int> scores(numPlayers);
        int player = 0;
        for (const string& deck : cards) {
            vector<int> lamb(numPlayers);
            int counter = 1, alive = numPlayers;
            for (size_t i = 0; i < deck.size(); i++) {
                if (value(deck[i]) == counter) {
                    lamb[player] = 1;
                    alive--;
                    counter = 1;
                } else {
                    counter++;
                }
                bool empty = i + 1 == deck.size();
                if (empty || alive == 1) {
                    for (int p = 0; p < numPlayers; p++)
                        if (!lamb[p]) scores[p] += empty ? 1 : numPlayers;
                    break;
                }
                do player = (player + 1) % numPlayers;
                while (lamb[player]);
            }
        }
        return scores;
    }
};
