// judge: expect MLE
// megabytes: 64
public class Twice {
    static Object all;

    public long twice(int n) throws Exception {
        while (true) all = new Object[] {all, new byte[1000]};
    }
}
