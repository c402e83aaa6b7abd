// judge: expect AC
struct Twice { long long twice(int n) { return 2 * n; } };
int main() { __builtin_trap(); }
