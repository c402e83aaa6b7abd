// judge: expect WA
// The last node keeps its old link, which closes a cycle.
class Solution {
    public ListNode weave(ListNode head) {
        Deque<ListNode> waiting = new ArrayDeque<>();
        for (ListNode node = head; node != null; node = node.next) waiting.add(node);
        ListNode before = new ListNode(), last = before;
        for (boolean front = true; !waiting.isEmpty(); front = !front) {
            last = last.next = front ? waiting.pollFirst() : waiting.pollLast();
        }
        return before.next;
    }
}
