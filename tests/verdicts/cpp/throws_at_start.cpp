// judge: expect RE
// says: type int
int value = (throw 5, 1);
struct Twice {
    long long twice(int n) {
        return 2 * n;
    }
};
