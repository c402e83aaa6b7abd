/* struct ListNode { int val; ListNode *next; }; */
class Solution {
public:
    ListNode* weave(ListNode* head) {
        if (!head) return head;
        ListNode *middle = head, *back = nullptr;
        for (ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) middle = middle->next;
        for (ListNode* rest = exchange(middle->next, nullptr); rest;) {
            ListNode* after = exchange(rest->next, back);
            back = exchange(rest, after);
        }
        for (ListNode* front = head; back; front = front->next->next) {
            ListNode* taken = back;
            back = back->next;
            taken->next = exchange(front->next, taken);
        }
        return head;
    }
};
