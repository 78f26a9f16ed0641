#pragma once

#ifdef __unix__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sundrift::platform {

/// Discards standard error while it lives. As SDL tries its drivers in turn, ALSA and Wayland each print
/// their own complaints, which would bury the one line that the player needs.
class [[maybe_unused]] MutedStderr {
public:
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

#ifdef __unix__
    MutedStderr() : saved_(dup(STDERR_FILENO)) {
        const int nowhere = saved_ < 0 ? -1 : open("/dev/null", O_WRONLY);
        if (nowhere >= 0) {
            dup2(nowhere, STDERR_FILENO);
            close(nowhere);
        }
    }
    ~MutedStderr() {
        if (saved_ >= 0) {
            dup2(saved_, STDERR_FILENO);
            close(saved_);
        }
    }

private:
    int saved_;
#else
    MutedStderr() = default;
#endif
};

} // namespace sundrift::platform
