// judge: expect MLE
// says: bad_alloc
#include <vector>
struct Twice {
    long long twice(int n) {
        std::vector<char> all(1LL << 46);
        return (long long)all.data();
    }
};
