#pragma once

namespace sundrift::test {

struct HeapUse {
    long allocations = 0;
    long releases = 0;
};

/// What this thread has asked of `new` and `delete` so far. A test program that calls it links `heap_spy`.
HeapUse heap_use();

} // namespace sundrift::test
