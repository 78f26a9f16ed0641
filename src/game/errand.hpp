#pragma once

#include "sundrift/core/worker.hpp"

#include <chrono>
#include <future>
#include <memory>

namespace sundrift::game {

/// A result that a worker is to work out. If the errand is dropped before its turn comes, it is not run.
template <class Result>
class Errand {
public:
    template <class Work>
    Errand(Worker& worker, Work work, Worker::Turn turn = Worker::Turn::last)
        : task_(std::make_shared<std::packaged_task<Result()>>(std::move(work))),
          result_(task_->get_future()) {
        worker.post(
            [wanted = std::weak_ptr(task_)] {
                if (const auto task = wanted.lock()) {
                    (*task)();
                }
            },
            turn);
    }

    bool ready() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// It waits if it must, and throws whatever the work threw.
    const Result& result() const { return result_.get(); }

private:
    std::shared_ptr<std::packaged_task<Result()>> task_;
    std::shared_future<Result> result_;
};

} // namespace sundrift::game
