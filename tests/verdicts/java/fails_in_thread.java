// judge: expect MLE
public class Twice {
    public long twice(int n) throws Exception {
        long[] found = {0};
        Thread thread = new Thread(() -> found[0] = new long[50000000].length);
        thread.start();
        thread.join();
        return found[0];
    }
}
