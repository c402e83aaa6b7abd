// judge: expect MLE
// says: OutOfMemoryError
// megabytes: 64
public class Twice {
    public long twice(int n) throws Exception {
        int[][] rows = new int[80][1 << 18];
        return 2 * n + rows[n][n];
    }
}
