// judge: expect AC
package srm.div2;

import java.util.*;

class Pair {
    int left = 2;
}

class Twice {
    long twice(double n) { return 0; }
    long twice(long n) { return 0; }
    long twice(int n, int factor) { return n * factor; }
    int twice(int n) { return (int) twice(n, List.of(new Pair()).stream().mapToInt(pair -> pair.left).sum()); }
}
