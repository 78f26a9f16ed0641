#pragma once

#include "menu.hpp"

namespace sundrift::game {

struct NamedFile {
    std::string name;
    std::filesystem::path path;
};

/// A row that leads to a list from which files can be removed, and is dimmed if there are none. They are only
/// moved, to the user folder's `removed`. The files must outlive the row.
MenuRow removal_row(Shared& shared, std::string_view key, const std::vector<NamedFile>& files,
                    NextScreen back);

} // namespace sundrift::game
