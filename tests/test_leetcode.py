import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.model.errors import InputError
from arena.model.signature import parse_signature
from arena.model.trees import in_order, planted

CYCLES = {
    ("ListNode", "py"): "class Solution:\n def f(self, a):\n  a.next.next.next = a.next\n  return a",
    ("TreeNode", "py"): "class Solution:\n def f(self, a):\n  a.right.left = a.left.right = a\n  return a",
    ("ListNode", "cpp"): "struct Solution { ListNode* f(ListNode* a) { a->next->next->next = a->next; return a; } };",
    (
        "TreeNode",
        "cpp",
    ): "struct Solution { TreeNode* f(TreeNode* a) { return a->right->left = a->left->right = a; } };",
    ("ListNode", "java"): "class Solution { ListNode f(ListNode a) { a.next.next.next = a.next; return a; } }",
    ("TreeNode", "java"): "class Solution { TreeNode f(TreeNode a) { return a.right.left = a.left.right = a; } }",
}
# Each leans on implied imports, shares a subtree, and has the site's comment about the node class.
FORESTS = {
    "py": """
        # class TreeNode:
        class Solution:
            def f(self, lists: List[Optional[ListNode]], root: Optional[TreeNode]) -> List[Optional[TreeNode]]:
                heap = [node.val for node in lists if node]
                heapify(heap)
                return [TreeNode(pow(heap[0], 1, 100) * Counter(heap).total(), root, root) if inf else math, None]
    """,
    "cpp": """
        /** struct TreeNode { int val; }; */
        class Solution {
        public:
            vector<TreeNode*> f(vector<ListNode*>& lists, TreeNode* root) {
                set<int> heads;
                for (auto node : lists) if (node && !heads.contains(0)) heads.insert(node->val);
                return {new TreeNode(*heads.begin() * heads.size(), root, root), nullptr};
            }
        };
    """,
    "java": """
        /** public class TreeNode { int val; } */
        class Solution {
            public List<TreeNode> f(ListNode[] lists, TreeNode root) {
                TreeSet<Integer> heads = Stream.of(lists).filter(Objects::nonNull).map(node -> node.val)
                        .collect(Collectors.toCollection(TreeSet::new));
                Pair<Integer, Integer> pair = new Pair<>(heads.first(), heads.size());
                return Arrays.asList(new TreeNode(pair.getKey() * pair.getValue(), root, root), null);
            }
        }
    """,
}
IN_PLACE = {
    "py": "class ListNode:\n def __init__(s, x): s.val, s.next = x, None\n"
    "class Solution:\n def f(self, a, board):\n  board[0][0] = 'x' if isinstance(a, ListNode) else '?'",
    "cpp": "struct ListNode { int val; ListNode* next; ListNode(int x) : val(x) {} };\n"
    "struct Solution { void f(ListNode* a, vector<vector<char>>& board) { board[0][0] = a->next ? '?' : 'x'; } };",
    "java": "package a.b;\nclass ListNode { int val; ListNode next; ListNode(int x) { val = x; } }\n"
    "class Solution { public void f(ListNode a, List<List<Character>> board) { board.get(0).set(0, 'x'); } }",
}


def leetcode(desk, signature, case, more=""):
    return desk.problem(f"dialect: leetcode\nsignature: {signature}\n{more}\ncases: [{case}]", "two-words")


@pytest.mark.parametrize("suffix", FORESTS)
def test_a_solution_from_the_sites_editor(desk, suffix):
    case = "{args: [[[3, 1], [], [4]], [1, null, 2, null, null]], expect: [[6, 1, 1, null, 2, null, 2], []]}"
    leetcode(desk, "List<TreeNode> f(ListNode[] lists, TreeNode root)", case)
    report = desk.submit(f"a.{suffix}", FORESTS[suffix])
    assert report.verdict == "AC", report.message


@pytest.mark.parametrize("suffix", IN_PLACE)
def test_an_answer_left_in_a_parameter_and_a_node_class_of_ones_own(desk, suffix):
    leetcode(desk, "void f(ListNode a, char[][] board)", "{args: [[1], [[a, b]]], expect: [[x, b]]}", "result: board")
    report = desk.submit(f"a.{suffix}", IN_PLACE[suffix])
    assert report.verdict == "AC", report.message


@pytest.mark.parametrize(("kind", "suffix"), CYCLES)
def test_a_cycle_is_a_wrong_answer(desk, kind, suffix):
    leetcode(desk, f"{kind} f({kind} a)", "{args: [[1, 2, 3]], expect: [1, 2, 3]}")
    report = desk.submit(f"a.{suffix}", CYCLES[kind, suffix])
    assert report.verdict == "WA"
    assert "has a cycle" in report.message


def test_the_dialect_sets_the_tolerance_and_nothing_is_implied_without_it(desk):
    leetcode(desk, "double f()", "{expect: 3.141593}")
    assert desk.submit("a.py", "class Solution:\n def f(self): return pi").verdict == "AC"
    desk.problem("class: Solution\nsignature: double f()\ncases: [{expect: 3.141593}]", "two-words")
    assert desk.submit("a.py").verdict == "RE"


@pytest.mark.parametrize(
    "text",
    [
        "def f(self, a: List[List[str]], b: Optional[TreeNode], c: list['ListNode | None']) -> float:",
        "public double f(List<List<String>> a, TreeNode b, ListNode[] c) {",
        "double f(vector<vector<string>>& a, TreeNode *b, vector<ListNode*>& c)",
    ],
)
def test_spellings(text):
    assert str(parse_signature(text)) == "double f(String[][] a, TreeNode b, ListNode[] c)"


@pytest.mark.parametrize(
    ("signature", "case", "said"),
    [
        ("void f(int[] a)", "", "such as 'result: a'"),
        ('"def f(self, a) -> int"', "", "needs every type"),
        ("int f(TreeNode a)", "{args: [[1, null, null, 2]], expect: 1}", "no parent"),
        ("int f(ListNode a)", "{args: [1, 2], expect: 1}", "its own brackets"),
    ],
)
def test_mistakes(desk, signature, case, said):
    with pytest.raises(InputError, match=said):
        leetcode(desk, signature, case)


@given(st.lists(st.tuples(st.integers(), st.floats(0, 1))))
def test_a_tree_keeps_its_values_and_its_shape(nodes):
    values = [value for value, _ in nodes]
    tree = planted(values, [depth for _, depth in nodes])
    assert [value for value, _ in in_order(tree)] == values
    assert planted(values, [place for _, place in in_order(tree)]) == tree


def test_trees_are_generated_and_shrunk(samples):
    wrong, right = "solutions/SubtreeSums/wrong/top_down.py", "solutions/SubtreeSums/SubtreeSums.py"
    (tree,) = samples.json("stress", wrong, "--against", right, "--seed", "1", status=1)["failure"]["args"]
    assert sorted(abs(value) for value in tree if value is not None) == [0, 0, 1]
