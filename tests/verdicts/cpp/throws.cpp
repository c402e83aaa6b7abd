// judge: expect RE
// says: std::out_of_range
#include <vector>
struct Twice {
    long long twice(int n) {
        return std::vector<int>().at(n);
    }
};
