#include "sundrift/core/folder_lock.hpp"

#if __has_include(<sys/file.h>)
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace sundrift {

#if __has_include(<sys/file.h>)
FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY)) {
    flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    close(descriptor_);
}
#else
FolderLock::FolderLock(const std::filesystem::path& /*folder*/) {}
FolderLock::~FolderLock() = default;
#endif

} // namespace sundrift
