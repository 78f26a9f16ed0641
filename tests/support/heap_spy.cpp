#include "heap_spy.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

sundrift::test::HeapUse& use_on_this_thread() {
    thread_local sundrift::test::HeapUse use;
    return use;
}

} // namespace

sundrift::test::HeapUse sundrift::test::heap_use() {
    return use_on_this_thread();
}

// A sanitizer supplies whichever form is left out here, and then objects when ours frees its memory.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++use_on_this_thread().allocations;
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

void* operator new(std::size_t bytes) {
    if (void* memory = operator new(bytes, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    ++use_on_this_thread().releases;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    operator delete(memory);
}
