#pragma once

#include "sundrift/audio/soundscape.hpp"

#include <array>
#include <atomic>
#include <cstddef>
#include <optional>

namespace sundrift::audio {

/// Carries cues from one thread to one other, without a lock.
class CueQueue {
public:
    /// Drops the cue if the queue is full, as it is when the sound thread has stopped.
    void push(const CueEvent& event) {
        const std::size_t pushed = pushed_.load(std::memory_order_relaxed);
        if (pushed - popped_.load(std::memory_order_acquire) < ring_.size()) {
            ring_[pushed % ring_.size()] = event;
            pushed_.store(pushed + 1, std::memory_order_release);
        }
    }

    std::optional<CueEvent> pop() {
        const std::size_t popped = popped_.load(std::memory_order_relaxed);
        if (popped == pushed_.load(std::memory_order_acquire)) {
            return std::nullopt;
        }
        const CueEvent event = ring_[popped % ring_.size()];
        popped_.store(popped + 1, std::memory_order_release);
        return event;
    }

private:
    std::array<CueEvent, 64> ring_;
    std::atomic<std::size_t> pushed_ = 0;
    std::atomic<std::size_t> popped_ = 0;
};

} // namespace sundrift::audio
