// judge: expect CE
// says: long twice(int n)
class Twice {
    long twice(int n, int m) { return 2 * n; }
}
