// What LeetCode includes in advance. It is precompiled.
#include <bits/stdc++.h>

#include "glue.hpp"

using namespace std;
