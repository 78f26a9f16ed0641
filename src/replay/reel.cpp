#include "sundrift/replay/reel.hpp"

#include "bytes.hpp"

#include <iterator>

namespace sundrift::replay {
namespace {

constexpr std::size_t whole_every = 128; // snapshots
constexpr std::size_t longest_snapshot = 1U << 16U;

/// Turns the snapshot before `index` into that one.
void apply_next(std::string_view& bytes, std::size_t index, Snapshot& snapshot) {
    if (index % whole_every == 0) {
        snapshot.clear();
    }
    const std::size_t size = read_count(bytes);
    require(size <= longest_snapshot, "a pose is too long");
    snapshot.resize(size);
    for (std::int32_t& word : snapshot) {
        word = static_cast<std::int32_t>(static_cast<std::uint64_t>(word) +
                                         static_cast<std::uint64_t>(read_number(bytes)));
    }
}

} // namespace

Reel::Reel(std::string bytes) : bytes_(std::move(bytes)) {
    for (std::string_view rest = bytes_; !rest.empty();) {
        starts_.push_back(bytes_.size() - rest.size());
        apply_next(rest, size() - 1, last_);
    }
}

void Reel::add(const Snapshot& snapshot) {
    if (size() % whole_every == 0) {
        last_.clear();
    }
    last_.resize(snapshot.size());
    starts_.push_back(bytes_.size());
    write_number(bytes_, std::ssize(snapshot));
    for (std::size_t index = 0; index < snapshot.size(); ++index) {
        write_number(bytes_, std::int64_t{snapshot[index]} - last_[index]);
    }
    last_ = snapshot;
}

void Reel::keep(std::size_t count) {
    if (count < size()) {
        Cursor cursor;
        last_ = count > 0 ? read(count - 1, cursor) : Snapshot{};
        bytes_.resize(starts_[count]);
        starts_.resize(count);
    }
}

const Snapshot& Reel::read(std::size_t index, Cursor& cursor) const {
    const std::size_t whole = index - index % whole_every;
    if (cursor.next < whole || cursor.next > index + 1) {
        cursor.next = whole;
    }
    for (; cursor.next <= index; ++cursor.next) {
        std::string_view rest = std::string_view(bytes_).substr(starts_[cursor.next]);
        apply_next(rest, cursor.next, cursor.snapshot);
    }
    return cursor.snapshot;
}

} // namespace sundrift::replay
