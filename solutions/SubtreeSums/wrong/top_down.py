# judge: expect WA
# Adds the children before they have their own totals.
class Solution:
    def rollUp(self, root):
        if root:
            for child in filter(None, (root.left, root.right)):
                root.val += child.val
                self.rollUp(child)
