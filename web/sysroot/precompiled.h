#include <bits/stdc++.h>
#include <gnu.h>
