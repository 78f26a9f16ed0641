#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace sundrift {

/// A thread for slow jobs that a frame must not wait for. It does them in order, and finishes them all before
/// it is destroyed.
class Worker {
public:
    enum class Turn : std::uint8_t { last, next };

    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// The job must not throw.
    void post(std::function<void()> job, Turn turn = Turn::last);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace sundrift
