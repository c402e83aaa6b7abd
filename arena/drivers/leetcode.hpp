// What LeetCode supplies to a C++ solution. The judge defines a macro for each part that is wanted.
#ifdef __ARENA_HEADERS
#include <bits/stdc++.h>
using namespace std;
#endif

#ifdef __ARENA_ListNode
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifdef __ARENA_TreeNode
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr) : val(value), left(first), right(second) {}
};
#endif
