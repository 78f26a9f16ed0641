#pragma once

#include <array>
#include <atomic>
#include <cstddef>

namespace sundrift::audio {

/// Carries the newest of a stream of values, whole, from one thread to one other. Neither ever waits: of
/// three slots one is the writer's, one the reader's, and each swaps its own for the spare.
template <class Value>
class Latest {
public:
    void write(const Value& value) {
        slots_[writing_] = value;
        writing_ = spare_.exchange(writing_ | fresh, std::memory_order_acq_rel) & ~fresh;
    }

    /// It stays as it is until the next call.
    const Value& read() {
        if ((spare_.load(std::memory_order_relaxed) & fresh) != 0) {
            reading_ = spare_.exchange(reading_, std::memory_order_acq_rel) & ~fresh;
        }
        return slots_[reading_];
    }

private:
    static_assert(std::atomic<std::size_t>::is_always_lock_free);
    static constexpr std::size_t fresh = 4; // set in the spare's index until it has been read

    std::array<Value, 3> slots_{};
    std::size_t writing_ = 0;
    std::atomic<std::size_t> spare_ = 1;
    std::size_t reading_ = 2;
};

} // namespace sundrift::audio
