#pragma once

// The prototypes only give the types. Nothing links to OpenGL, so the game starts on a machine without it.
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

// On Windows that brings in <windows.h>, which takes these two words for macros.
#undef near
#undef far

#include <string>

namespace sundrift::platform {

// clang-format off
#define SUNDRIFT_GL_FUNCTIONS(F) \
    F(AttachShader) F(BindBuffer) F(BindFramebuffer) F(BindRenderbuffer) F(BindTexture) F(BindVertexArray) \
    F(BlendFunc) F(BlitFramebuffer) F(BufferData) F(CheckFramebufferStatus) F(Clear) F(ClearColor) \
    F(CompileShader) F(CreateProgram) F(CreateShader) F(DeleteBuffers) F(DeleteFramebuffers) F(DeleteProgram) \
    F(DeleteRenderbuffers) F(DeleteShader) F(DeleteTextures) F(DeleteVertexArrays) F(Disable) \
    F(DrawArraysInstanced) F(Enable) F(EnableVertexAttribArray) F(FramebufferRenderbuffer) F(GenBuffers) \
    F(GenFramebuffers) F(GenRenderbuffers) F(GenTextures) F(GenVertexArrays) F(GetError) F(GetIntegerv) \
    F(GetProgramInfoLog) F(GetProgramiv) F(GetShaderInfoLog) F(GetShaderiv) F(GetString) F(GetUniformLocation) \
    F(LinkProgram) F(PixelStorei) F(ReadPixels) F(RenderbufferStorage) F(ShaderSource) F(TexImage3D) \
    F(TexParameteri) F(TexSubImage3D) F(Uniform2f) F(UseProgram) F(VertexAttribDivisor) \
    F(VertexAttribPointer) F(Viewport) \
    F(BeginQuery) F(DeleteQueries) F(EndQuery) F(GenQueries) F(GetQueryObjectuiv)
// clang-format on

/// The functions of the current context that the game uses, all common to OpenGL 3.3 and ES 3.
struct Gl {
    /// Throws `std::runtime_error` if one is missing.
    Gl();

    /// Such as `GL_RENDERER`.
    std::string text(GLenum name) const;
    int number(GLenum name) const;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name
#define SUNDRIFT_GL_MEMBER(name) decltype(&gl##name) name = nullptr;
    SUNDRIFT_GL_FUNCTIONS(SUNDRIFT_GL_MEMBER)
#undef SUNDRIFT_GL_MEMBER
};

/// Owns the name of a buffer, a texture or the like.
class GlObject {
public:
    GlObject(decltype(&glGenBuffers) make, decltype(&glDeleteBuffers) destroy) : destroy_(destroy) {
        make(1, &name_);
    }
    ~GlObject() { destroy_(1, &name_); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;

    GLuint name() const { return name_; }

private:
    decltype(&glDeleteBuffers) destroy_;
    GLuint name_ = 0;
};

/// Owns a linked pair of shaders.
class GlProgram {
public:
    /// The sources lack their `#version`. Throws `std::runtime_error` with the driver's complaint.
    GlProgram(const Gl& gl, const std::string& vertex_source, const std::string& fragment_source);
    ~GlProgram() { gl_.DeleteProgram(name_); }
    GlProgram(const GlProgram&) = delete;
    GlProgram& operator=(const GlProgram&) = delete;

    GLuint name() const { return name_; }

private:
    const Gl& gl_;
    GLuint name_;
};

} // namespace sundrift::platform
