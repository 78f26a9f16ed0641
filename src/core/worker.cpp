#include "sundrift/core/worker.hpp"

namespace sundrift {

Worker::Worker() : thread_([this] { run(); }) {}

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Worker::post(std::function<void()> job, Turn turn) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.insert(turn == Turn::next ? jobs_.begin() : jobs_.end(), std::move(job));
    }
    changed_.notify_one();
}

void Worker::run() {
    for (;;) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) {
            return;
        }
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
    }
}

} // namespace sundrift
