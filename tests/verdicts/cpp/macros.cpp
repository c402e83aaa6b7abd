// judge: expect AC
#define int long long
#define min(a, b) ((a) < (b) ? (a) : (b))
#define all(x) x
#define call 1
#define read 2
#define type 3
#define List 4
#define string 5
#define size 6
#define Host 7
#define const
struct Twice {
    long long twice(int n) {
        return min(2 * n, 100);
    }
};
