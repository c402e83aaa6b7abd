// judge: expect CE
// says: int64.cpp:5:
struct Twice {
    long long twice(int n) {
        __int64 m = n;
        return 2 * m;
    }
};
