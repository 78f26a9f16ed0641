#pragma once

#include <filesystem>

namespace sundrift {

/// Makes all others who lock the same folder wait until it is destroyed. Where the folder is missing, or the
/// system has no such locks, it does nothing.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

} // namespace sundrift
