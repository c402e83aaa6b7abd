// judge: expect AC
// megabytes: 64
struct Twice {
    long long twice(int n) {
        volatile char table[400 << 20];
        table[0] = n;
        return 2 * table[0];
    }
};
