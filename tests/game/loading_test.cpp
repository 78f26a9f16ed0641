#include "player.hpp"
#include "staged_race.hpp"
#include "support/catch.hpp"

#include <map>
#include <mutex>
#include <thread>

using namespace sundrift;
using namespace sundrift::game;

namespace {

/// Which thread loaded each image. A loader is a plain function, so this cannot be passed to it.
struct Loads {
    std::mutex mutex;
    std::multimap<std::string, std::thread::id> threads;
};

Loads& loads() {
    static Loads log;
    return log;
}

Image noted_load(const std::filesystem::path& file) {
    {
        const std::lock_guard lock(loads().mutex);
        loads().threads.emplace(file.stem().string(), std::this_thread::get_id());
    }
    return platform::load_image(file);
}

bool has_begun(const std::string& atlas) {
    const std::lock_guard lock(loads().mutex);
    return loads().threads.contains(atlas);
}

} // namespace

TEST_CASE("the landscapes beyond a fork are ordered a stage ahead, and each is loaded once, off the frame's "
          "thread") {
    RaceRequest request = request_for("vine-terraces", ai::DriverKind::expert);
    request.route = {track::Side::right};
    const render::Art watched(content().assets, noted_load);
    const render::ViewOptions options;
    StagedRace staged(request, content(), watched, options);
    const Race& race = staged.race;
    RaceView& view = staged.lookouts.front().view;
    const auto drive_until = [&](double time) {
        render::DrawList list;
        while (race.state().time() < time) {
            staged.tick();
            if (race.state().tick % ticks_per_second == 0) {
                list.clear();
                view.paint(view.scene(1), {0, 0, 320, 180}, list);
            }
        }
    };
    drive_until(10);
    for (int wait = 0; wait < 6000 && !(has_begun("savanna") && has_begun("salt")); ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    drive_until(70);
    REQUIRE(race.stages_reached().back() == "salt-mirror");
    const std::lock_guard lock(loads().mutex);
    for (const char* atlas : {"savanna", "salt"}) {
        REQUIRE(loads().threads.count(atlas) == 1);
        CHECK(loads().threads.find(atlas)->second != std::this_thread::get_id());
    }
    CHECK(loads().threads.count("vineyard") == 1);
    CHECK(loads().threads.count("coast") == 0);
}
