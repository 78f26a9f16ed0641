#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace sundrift::bake {

/// Calls `job(i)` once for each i below `count`, on all cores and in no set order. Rethrows what a job
/// throws.
template <class Job>
void for_each_in_parallel(std::size_t count, const Job& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            job(i);
        }
    };
    const std::size_t threads = std::min<std::size_t>(count, std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < threads; ++i) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace sundrift::bake
