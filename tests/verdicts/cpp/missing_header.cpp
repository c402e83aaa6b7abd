// judge: expect CE
// says: missing_header.cpp:5:
struct Twice {
    long long twice(int n) {
        return strlen("ab") * n;
    }
};
