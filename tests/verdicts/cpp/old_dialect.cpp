// judge: expect AC
typedef long long ll;
class Twice {
public:
    ll Twice::twice(const int& n) const { typeof(n + 0) m = n; return 2 * m; }
};
main() {}
