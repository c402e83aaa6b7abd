// judge: expect AC
// megabytes: 64
struct Twice {
    int table[50000000];
    long long twice(int n) { table[n] += n; return 2 * table[n] + table[49999999]; }
};
