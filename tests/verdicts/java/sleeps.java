// judge: expect TLE
// says: asleep
public class Twice {
    public long twice(int n) throws Exception {
        Thread.sleep(60000);
        return 2 * n;
    }
}
