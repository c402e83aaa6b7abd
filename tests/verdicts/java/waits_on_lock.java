// judge: expect TLE
public class Twice {
    public long twice(int n) throws Exception {
        synchronized (this) {
            wait();
        }
        return 2 * n;
    }
}
