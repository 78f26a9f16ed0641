#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sundrift::raster {

/// Threads that sleep between frames, and share out numbered tasks with the thread that calls them.
class Crew {
public:
    /// Does one task. `worker` is below the crew's size, and is never the same for two calls at once.
    using Job = std::function<void(int worker, int task)>;

    /// `size` counts the caller.
    Crew(int size, Job job);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// Returns when the tasks from 0 up to `count` are done. It does not wait for a thread that is slow to
    /// wake: the others do its share.
    void run(int count);

private:
    void serve(int worker);
    void work(int worker, std::unique_lock<std::mutex>& lock);
    void dismiss();

    Job job_;
    std::mutex mutex_; ///< guards the counts and `dismissed_`
    std::condition_variable work_ready_;
    std::condition_variable work_done_;
    int count_ = 0;
    int started_ = 0;
    int finished_ = 0;
    bool dismissed_ = false;
    std::vector<std::thread> threads_;
};

} // namespace sundrift::raster
