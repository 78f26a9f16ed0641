#include "shelf.hpp"
#include "support/catch.hpp"

#include <future>
#include <string>

using namespace sundrift;

namespace {

void wait_for(Worker& worker) {
    std::promise<void> idle;
    worker.post([&idle] { idle.set_value(); });
    idle.get_future().wait();
}

struct Loaded {
    std::thread::id by;
    std::shared_ptr<int> token; ///< counts how many are alive
};

} // namespace

TEST_CASE("a shelf") {
    const auto token = std::make_shared<int>();
    const auto alive = [&] { return token.use_count() - 1; };
    Worker worker;
    render::Shelf<std::string, Loaded> shelf(
        [&](const std::string& key) {
            return key != "broken" ? Loaded{std::this_thread::get_id(), token}
                                   : throw std::runtime_error("no such thing");
        },
        worker);

    SECTION("loads what is ordered on the worker's thread, once") {
        shelf.order("canyon");
        wait_for(worker);
        CHECK(shelf.order("canyon"));
        CHECK(shelf.get("canyon").by != std::this_thread::get_id());
        CHECK(alive() == 1);
    }
    SECTION("loads what was not ordered at once") {
        CHECK(shelf.get("canyon").by == std::this_thread::get_id());
    }
    SECTION("frees what is dropped, and keeps the rest where it is") {
        const Loaded* kept = &shelf.get("canyon");
        shelf.get("coast");
        shelf.order("city");
        shelf.drop_all_but(std::array<std::string, 1>{"canyon"});
        wait_for(worker);
        CHECK(alive() == 1);
        CHECK(&shelf.get("canyon") == kept);
    }
    SECTION("gives a fault to whoever needs the thing") {
        shelf.order("broken");
        wait_for(worker);
        CHECK(shelf.order("broken")); // or a screen that waits for it would wait for ever
        CHECK_THROWS_WITH(shelf.get("broken"), "no such thing");
    }
}
