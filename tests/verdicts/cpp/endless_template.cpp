// judge: expect CE
// says: depth
template <int N> struct Deep { enum { value = Deep<N + 1>::value }; };
struct Twice {
    long long twice(int n) {
        return Deep<0>::value;
    }
};
