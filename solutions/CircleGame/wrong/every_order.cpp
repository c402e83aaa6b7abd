// judge: expect TLE
// Tries every order of removals, which takes factorial time, though all orders leave as many cards.
#include <bits/stdc++.h>
using namespace std;

class CircleGame {
    int value(char card) { return string_view("A23456789TJQK").find(card) + 1; }

public:
    int cardsLeft(string deck) {
        int n = deck.size(), best = n;
        for (int i = 0; i < n && best > 0; i++) {
            string turned = deck.substr(i) + deck.substr(0, i);
            if (turned[0] == 'K')
                best = min(best, cardsLeft(turned.substr(1)));
            else if (n >= 2 && value(turned[0]) + value(turned[1]) == 13)
                best = min(best, cardsLeft(turned.substr(2)));
        }
        return best;
    }
};
