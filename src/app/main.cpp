#include "sundrift/app/command_line.hpp"

#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this limit as pictures are freed, and then keeps a landscape's worth of
    // memory.
    constexpr int own_pages_from = 128 * 1024;
    mallopt(M_MMAP_THRESHOLD, own_pages_from);
#endif
    return static_cast<int>(sundrift::app::run({argv + 1, argv + argc}, std::cout, std::cerr));
}
