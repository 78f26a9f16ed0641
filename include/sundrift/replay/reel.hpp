#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sundrift::replay {

/// All that can be seen of one moment of a race, rounded to whole numbers.
using Snapshot = std::vector<std::int32_t>;

/// A run of snapshots, each stored as its difference from the one before. Now and then one is stored whole,
/// so that any can be reached quickly.
class Reel {
public:
    /// Where a reader has got to. Going on to the next snapshot from there is quickest.
    struct Cursor {
        std::size_t next = 0;
        Snapshot snapshot;
    };

    Reel() = default;
    /// From what `bytes()` gave. Throws `Malformed`.
    explicit Reel(std::string bytes);

    void add(const Snapshot& snapshot);
    /// Drops all but the first `count`.
    void keep(std::size_t count);

    std::size_t size() const { return starts_.size(); }
    const Snapshot& read(std::size_t index, Cursor& cursor) const;
    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
    std::vector<std::size_t> starts_;
    Snapshot last_;
};

} // namespace sundrift::replay
