#include "draft_lock.hpp"

#if __has_include(<sys/file.h>)
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace sundrift::editor {

namespace fs = std::filesystem;

#if __has_include(<sys/file.h>)
namespace {

/// Each write replaces the draft, so the lock is on a file beside it.
fs::path lock_file_of(fs::path draft) {
    return draft += ".lock";
}

} // namespace

int lock_draft(const fs::path& draft) {
    const int descriptor = open(lock_file_of(draft).c_str(), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

void unlock_draft(const fs::path& draft, int descriptor) {
    unlink(lock_file_of(draft).c_str());
    close(descriptor);
}

bool is_locked(const fs::path& draft) {
    const int descriptor = open(lock_file_of(draft).c_str(), O_RDONLY);
    if (descriptor < 0) {
        return false;
    }
    const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
}
#else
int lock_draft(const fs::path& /*draft*/) {
    return -1;
}
void unlock_draft(const fs::path& /*draft*/, int /*descriptor*/) {}
bool is_locked(const fs::path& /*draft*/) {
    return false;
}
#endif

} // namespace sundrift::editor
