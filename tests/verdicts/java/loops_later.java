// judge: expect TLE
public class Twice {
    public long twice(int n) throws Exception {
        while (n == 3) {}
        return 2 * n;
    }
}
