// What LeetCode supplies to a Java solution. The judge appends each class that a solution names and does not define.

class ListNode {
    int val;
    ListNode next;
    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}

class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}

class Pair<K, V> {
    private final K key;
    private final V value;
    Pair(K key, V value) { this.key = key; this.value = value; }
    K getKey() { return key; }
    V getValue() { return value; }
    @Override public int hashCode() { return java.util.Objects.hash(key, value); }
    @Override public String toString() { return key + "=" + value; }
    @Override public boolean equals(Object other) {
        return other instanceof Pair<?, ?> pair
                && java.util.Objects.equals(key, pair.key) && java.util.Objects.equals(value, pair.value);
    }
}
