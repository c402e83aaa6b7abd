// judge: expect CE
// says: Permission denied
#include "/dev/zero"
struct Twice {
    long long twice(int n) {
        return 2 * n;
    }
};
