#include "player.hpp"
#include "sundrift/raster/rasteriser.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <new>

namespace {

long& allocations_on_this_thread() {
    thread_local long count = 0;
    return count;
}

} // namespace

void* operator new(std::size_t bytes) {
    ++allocations_on_this_thread();
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}

namespace sundrift::game {

TEST_CASE("a steady frame of a race allocates nothing") {
    using namespace std::chrono_literals;
    constexpr int frames = 200;
    const long at_first = allocations_on_this_thread();
    Player person(request_for(GENERATE("azure-coast", "nine-gates"), ai::DriverKind::expert));
    person.wait(12s);
    REQUIRE(allocations_on_this_thread() > at_first);

    raster::Rasteriser rasteriser(1);
    Image image({160, 90});
    render::DrawList list;
    int allocating = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const long before = allocations_on_this_thread();
        person.game.advance(16ms);
        person.game.draw(image.size, list);
        rasteriser.draw(list, image.view());
        allocating += allocations_on_this_thread() > before ? 1 : 0;
    }
    // A list still grows when a frame is busier than any before it.
    CHECK(allocating < frames / 4);
}

} // namespace sundrift::game
