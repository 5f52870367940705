// For each test, print YES if the string over ()[] is a balanced bracket sequence, otherwise NO. Input: T (1..1000), then T non-empty strings of at most 10000 characters, one per line.
#include <iostream>
#include <string>
using namespace std;
int main() {
    int T;
    cin >> T;
    while (T--) {
        string s;
        cin >> s;
        while (true) {
            size_t p = s.find("()");
            if (p == string::npos) p = s.find("[]");
            if (p == string::npos) break;
            s.erase(p, 2);
        }
        cout << (s.empty() ? "YES" : "NO") << "\n";
    }
}
