import java.util.ArrayDeque;
import java.util.Deque;

public class CircleGame {
    public int cardsLeft(String deck) {
        Deque<Integer> ring = new ArrayDeque<>();
        for (char card : deck.toCharArray()) {
            int value = "A23456789TJQK".indexOf(card) + 1;
            if (!ring.isEmpty() && ring.peekLast() + value == 13) {
                ring.removeLast();
            } else if (value != 13) {
                ring.addLast(value);
            }
        }
        while (ring.size() > 1 && ring.peekFirst() + ring.peekLast() == 13) {
            ring.removeFirst();
            ring.removeLast();
        }
        return ring.size();
    }
}
