#pragma once

#include "recipes.hpp"

#include <map>

// Everything here may throw `FileError`.
namespace sundrift::bake {

/// What a recipe is made from, at one moment.
struct Inputs {
    std::string hash;                    ///< comments, spacing and `#include` lines do not count
    std::filesystem::path newest_source; ///< the C++ file among them that was written last
};

Inputs inputs_of(const Recipe& recipe, const std::filesystem::path& repository);

/// Remembers, in `baked.toml` among the assets, a hash of what each recipe was last baked from and another of
/// what it made.
class Ledger {
public:
    explicit Ledger(std::filesystem::path assets);

    bool is_up_to_date(const Recipe& recipe, const Inputs& now) const;
    /// `inputs` must have been taken before the bake began.
    void note_baked(const Recipe& recipe, const Inputs& inputs);

private:
    struct Entry {
        std::string inputs;
        std::string outputs;
    };

    std::filesystem::path assets_;
    std::map<std::string, Entry> entries_;
};

} // namespace sundrift::bake
