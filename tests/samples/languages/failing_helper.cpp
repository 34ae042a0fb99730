#include "failing_helper.h"

void fail() {
    throw range_error("from the helper");  // helper
}
