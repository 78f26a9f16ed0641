#pragma once

#include "gl.hpp"
#include "sdl.hpp"

#include <array>

namespace sundrift::platform {

/// Asks the GPU how long its frames take, and never waits for an answer.
class GpuTimer {
public:
    explicit GpuTimer(const Gl& gl)
        : gl_(gl), usable_(!gl.text(GL_VERSION).starts_with("OpenGL ES") ||
                           SDL_GL_ExtensionSupported("GL_EXT_disjoint_timer_query") == SDL_TRUE) {
        gl_.GenQueries(depth, queries_.data());
    }
    ~GpuTimer() { gl_.DeleteQueries(depth, queries_.data()); }
    GpuTimer(const GpuTimer&) = delete;
    GpuTimer& operator=(const GpuTimer&) = delete;

    void start() {
        while (answered_ < asked_ && oldest(GL_QUERY_RESULT_AVAILABLE) != GL_FALSE) {
            seconds_ = oldest(GL_QUERY_RESULT) * 1e-9;
            ++answered_;
        }
        running_ = usable_ && asked_ - answered_ < depth;
        if (running_) {
            gl_.BeginQuery(GL_TIME_ELAPSED, queries_[asked_++ % depth]);
        }
    }

    void stop() const {
        if (running_) {
            gl_.EndQuery(GL_TIME_ELAPSED);
        }
    }

    /// Of the latest frame that the GPU has told of; 0 if there is none.
    double seconds() const { return seconds_; }

private:
    static constexpr std::size_t depth = 4; // frames by which the GPU may lag

    GLuint oldest(GLenum question) const {
        GLuint answer = 0;
        gl_.GetQueryObjectuiv(queries_[answered_ % depth], question, &answer);
        return answer;
    }

    const Gl& gl_;
    bool usable_;
    bool running_ = false;
    std::array<GLuint, depth> queries_{};
    std::size_t asked_ = 0;
    std::size_t answered_ = 0;
    double seconds_ = 0;
};

} // namespace sundrift::platform
