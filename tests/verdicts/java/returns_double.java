// judge: expect CE
// says: other types
class Twice {
    double twice(int n) { return 2.9 * n; }
}
