// judge: expect AC
class Twice {
    public static class Inner {}
    public static long twice(int n) { return 2 * n; }
}

public class Main {}
