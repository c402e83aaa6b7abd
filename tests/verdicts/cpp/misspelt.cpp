// judge: expect CE
// says: misspelt.cpp:4
// says: long long twice(int n)
struct Twice { long long twize(int n) { return 2 * n; } };
