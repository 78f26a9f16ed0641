#pragma once

#include "recipes.hpp"

#include <map>

namespace sundrift::bake {

/// Remembers, in `baked.toml` among the assets, a hash of the inputs that each recipe was last baked from.
/// Comments and spacing in the sources do not count. Everything here may throw `FileError`.
class Ledger {
public:
    /// `repository` holds the recipes' inputs.
    Ledger(std::filesystem::path repository, const std::filesystem::path& assets);

    bool is_up_to_date(const Recipe& recipe) const;
    void note_baked(const Recipe& recipe);

private:
    std::string hash_of(const Recipe& recipe) const;

    std::filesystem::path repository_;
    std::filesystem::path file_;
    std::map<std::string, std::string> hashes_;
};

} // namespace sundrift::bake
