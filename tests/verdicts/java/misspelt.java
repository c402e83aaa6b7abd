// judge: expect CE
// says: misspelt.java:5
// says: long twice(int n)
class Twice {
    long twize(int n) { return 2 * n; }
}
