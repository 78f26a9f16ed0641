#pragma once

#include "gl.hpp"
#include "sundrift/core/image.hpp"

#include <cstdlib>

namespace sundrift::platform {

/// Pixels on the GPU that can be painted on and copied from. The first row is the top one.
class GlPicture {
public:
    explicit GlPicture(const Gl& gl) : gl_(gl) {}

    /// Makes it the one that is painted on, at this size. False if the GPU cannot hold that.
    bool bind(PixelSize wanted) {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        if (wanted == size_) {
            return true;
        }
        gl_.GetError(); // an earlier one is not this one's
        gl_.BindRenderbuffer(GL_RENDERBUFFER, pixels_.name());
        gl_.RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, wanted.width, wanted.height);
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_.name());
        const bool held = gl_.GetError() == GL_NO_ERROR &&
                          gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        size_ = held ? wanted : PixelSize{};
        return held;
    }

    void bind_for_reading() const { gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name()); }

    /// Stretches a part of it over a part of whatever is being painted on. A negative height turns it over.
    void stretch(const PixelRect& from, const PixelRect& to) const {
        const bool same_size = from.width == to.width && from.height == std::abs(to.height);
        bind_for_reading();
        gl_.BlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, to.x, to.y,
                            to.x + to.width, to.y + to.height, GL_COLOR_BUFFER_BIT,
                            same_size ? GL_NEAREST : GL_LINEAR);
    }

    PixelSize size() const { return size_; }

private:
    const Gl& gl_;
    GlObject pixels_{gl_.GenRenderbuffers, gl_.DeleteRenderbuffers};
    GlObject framebuffer_{gl_.GenFramebuffers, gl_.DeleteFramebuffers};
    PixelSize size_;
};

} // namespace sundrift::platform
