// judge: expect TLE
public class Twice {
    public long twice(int n) throws Exception {
        while (true) System.out.println("again and again");
    }
}
