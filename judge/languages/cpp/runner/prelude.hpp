// What LeetCode includes in advance. It is precompiled.
#include <bits/stdc++.h>

#include <cassert>

#include "glue.hpp"

using namespace std;
