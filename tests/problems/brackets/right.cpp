#include <iostream>
#include <string>
#include <vector>
using namespace std;
vector<char> st;
bool solve(const string &s) {
    st.clear();
    for (char c : s) {
        if (c == '(' || c == '[') {
            st.push_back(c);
            continue;
        }
        if (st.empty()) return false;
        char t = st.at(st.size() - 1);
        st.pop_back();
        if (c == ')' && t != '(') return false;
        if (c == ']' && t != '[') return false;
    }
    return st.empty();
}
int main() {
    int T;
    cin >> T;
    while (T--) {
        string s;
        cin >> s;
        cout << (solve(s) ? "YES" : "NO") << endl;
    }
    return 0;
}
