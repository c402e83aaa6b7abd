class Solution:
    def rollUp(self, root):
        order = [root] if root else []
        for node in order:
            order += filter(None, (node.left, node.right))
        for node in reversed(order):
            node.val += sum(child.val for child in (node.left, node.right) if child)
