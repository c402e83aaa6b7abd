// judge: expect CE
// says: min_operator.cpp:6:
#line 90 "Twice.cpp"
struct Twice {
    long long twice(int n) {
        n <?= 5;
        return 2 * n;
    }
};
