/* public class TreeNode { int val; TreeNode left; TreeNode right; } */
class Solution {
    public void rollUp(TreeNode root) {
        total(root);
    }

    private int total(TreeNode node) {
        return node == null ? 0 : (node.val += total(node.left) + total(node.right));
    }
}
