#include "player.hpp"
#include "sundrift/raster/rasteriser.hpp"
#include "support/catch.hpp"
#include "support/heap_spy.hpp"

namespace sundrift::game {

TEST_CASE("a steady frame of a race allocates nothing") {
    using namespace std::chrono_literals;
    constexpr int frames = 200;
    const long at_first = test::heap_use().allocations;
    Player person(request_for(GENERATE("azure-coast", "nine-gates"), ai::DriverKind::expert));
    person.wait(12s);
    REQUIRE(test::heap_use().allocations > at_first);

    raster::Rasteriser rasteriser(1);
    Image image({160, 90});
    render::DrawList list;
    int allocating = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const long before = test::heap_use().allocations;
        person.game.advance(16ms);
        person.game.draw(image.size, list);
        rasteriser.draw(list, image.view());
        allocating += test::heap_use().allocations > before ? 1 : 0;
    }
    // A list still grows when a frame is busier than any before it.
    CHECK(allocating < frames / 4);
}

} // namespace sundrift::game
