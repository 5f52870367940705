#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;
int main(int argc, char **argv) {
    srand(argc > 1 ? atoi(argv[1]) : 1);
    int T = rand() % 100 + 1;
    cout << T << endl;
    while (T--) {
        int pairs = rand() % 10 + 1;
        string s;
        for (int i = 0; i < pairs; i++) {
            int p = rand() % (s.size() + 1);
            s.insert(p, rand() % 2 ? "()" : "[]");
        }
        // Some strings get one character changed or removed.
        int kind = rand() % 4, p = rand() % s.size();
        if (kind == 0) s[p] = "()[]"[rand() % 4];
        if (kind == 1) s.erase(p, 1);
        cout << s << endl;
    }
    return 0;
}
