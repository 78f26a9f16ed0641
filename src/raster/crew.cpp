#include "crew.hpp"

#include <utility>

namespace sundrift::raster {

Crew::Crew(int size, Job job) : job_(std::move(job)) {
    try {
        for (int worker = 1; worker < size; ++worker) {
            threads_.emplace_back([this, worker] { serve(worker); });
        }
    } catch (...) {
        dismiss();
        throw;
    }
}

Crew::~Crew() {
    dismiss();
}

void Crew::run(int count) {
    std::unique_lock lock(mutex_);
    count_ = count;
    started_ = 0;
    finished_ = 0;
    work_ready_.notify_all();
    work(0, lock);
    work_done_.wait(lock, [this] { return finished_ == count_; });
}

void Crew::serve(int worker) {
    std::unique_lock lock(mutex_);
    while (!dismissed_) {
        work(worker, lock);
        work_done_.notify_one();
        work_ready_.wait(lock, [this] { return dismissed_ || started_ < count_; });
    }
}

void Crew::work(int worker, std::unique_lock<std::mutex>& lock) {
    while (started_ < count_) {
        const int task = started_++;
        lock.unlock();
        job_(worker, task);
        lock.lock();
        ++finished_;
    }
}

void Crew::dismiss() {
    {
        const std::scoped_lock lock(mutex_);
        dismissed_ = true;
    }
    work_ready_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

} // namespace sundrift::raster
