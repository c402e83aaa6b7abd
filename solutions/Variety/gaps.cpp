#include <string>

// For each letter, counts all passages and takes away those that fit in a gap between its notes.
class Variety {
public:
    long long total(std::string tune) {
        long long n = tune.size(), sum = 0;
        for (char letter = 'a'; letter <= 'z'; letter++) {
            sum += n * (n + 1) / 2;
            long long gap = 0;
            for (char note : tune) {
                gap = note == letter ? 0 : gap + 1;
                sum -= gap;
            }
        }
        return sum;
    }
};
