#include "latest.hpp"
#include "listening.hpp"
#include "support/catch.hpp"
#include "support/heap_spy.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include <dlfcn.h>
#include <pthread.h>

namespace {

long& locks_on_this_thread() {
    thread_local long count = 0;
    return count;
}

} // namespace

/// Stands before the C library's, which is what `std::mutex` calls.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
    ++locks_on_this_thread();
    return reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_lock"))(mutex);
}

namespace sundrift::audio {
namespace {

/// What a thread has done that could keep it waiting.
struct Risks {
    long allocations = 0;
    long releases = 0;
    long locks = 0;
};

Risks risks_of(auto action) {
    const test::HeapUse before = test::heap_use();
    locks_on_this_thread() = 0;
    action();
    const test::HeapUse after = test::heap_use();
    return {.allocations = after.allocations - before.allocations,
            .releases = after.releases - before.releases,
            .locks = locks_on_this_thread()};
}

/// Every kind of sound, with cars that come and go.
Soundscape busy_frame(int frame) {
    Soundscape soundscape{.weather = {1, 1}, .cues = {{static_cast<Cue>(frame % cue_count)}}};
    for (const char* body : {"rally", "tourer", "muscle", frame % 40 < 20 ? "wedge" : "bus"}) {
        soundscape.cars.push_back({body, 0.5, 0, frame / 10, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
    }
    for (int id = frame / 3; id < frame / 3 + 19; ++id) {
        soundscape.passing.push_back({.id = static_cast<std::uint32_t>(id), .volume = 1, .tunnel = 1});
    }
    return soundscape;
}

} // namespace

TEST_CASE("the tests can see an allocation and a lock") {
    std::mutex mutex;
    const Risks risks = risks_of([&mutex] {
        const std::scoped_lock lock(mutex);
        const Samples samples(100);
    });
    CHECK(risks.allocations == 1);
    CHECK(risks.releases == 1);
    CHECK(risks.locks == 1);
}

TEST_CASE("the sound thread takes no lock and allocates nothing while the game thread feeds it") {
    Listener listener;
    listener.synthesiser.follow(busy_frame(0));
    Samples buffer(512);
    Risks risks{-1, -1, -1};
    constexpr int blocks = 150;
    std::atomic<int> block = 0;
    std::thread sound_thread([&] {
        risks = risks_of([&] {
            for (; block < blocks; ++block) {
                std::ranges::fill(buffer, 0.1F);
                listener.synthesiser.mix(buffer);
            }
        });
    });
    while (block < blocks) {
        listener.synthesiser.follow(busy_frame(block));
    }
    sound_thread.join();
    CHECK(risks.allocations == 0);
    CHECK(risks.releases == 0);
    CHECK(risks.locks == 0);
    CHECK(peak(slope(buffer)) > 0.001);
}

TEST_CASE("values cross between threads whole and in order, and the last always arrives") {
    using Value = std::array<int, 64>;
    constexpr int last = 20000;
    Latest<Value> latest;
    std::thread writer([&latest] {
        for (int count = 1; count <= last; ++count) {
            Value value{};
            value.fill(count);
            latest.write(value);
        }
    });
    int faults = 0;
    for (int seen = 0; seen < last;) {
        const Value& value = latest.read();
        faults += value.front() < seen || value.front() != value.back() ? 1 : 0;
        seen = value.front();
    }
    writer.join();
    CHECK(faults == 0);
}

} // namespace sundrift::audio
