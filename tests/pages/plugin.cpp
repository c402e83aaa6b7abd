// BEGIN CUT HERE
/*
// PROBLEM STATEMENT
// Return the labels that are at most width long.

DEFINITION
Class:Shelves
Method:fitting
Parameters:vector <string>, int
Returns:vector <string>
Method signature:vector <string> fitting(vector <string> labels, int width)

CONSTRAINTS
-labels will contain between 0 and 40 elements, inclusive.
-width will be between 1 and 1,000, inclusive.
-No label will be a palindrome.

EXAMPLES

0)
{"a,  }",
 "say \"no\" \\"}
5

Returns: {"a,  }" }

Label #1 is too long.

1)
{}
1

Returns: { }

*/
// END CUT HERE
class Shelves {};
