# ruff: noqa: F821
# class ListNode:
#     def __init__(self, val=0, next=None): ...
class Solution:
    def weave(self, head: ListNode | None) -> ListNode | None:
        waiting = deque()
        while head:
            waiting.append(head)
            head = head.next
        before = last = ListNode()
        for turn in range(len(waiting)):
            last.next = last = waiting.pop() if turn % 2 else waiting.popleft()
        last.next = None
        return before.next
