#include "gl.hpp"

#include "sdl.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace sundrift::platform {
namespace {

using Complaint = std::array<char, 512>;

template <class Function>
void load(Function& function, const char* name) {
    function = reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
    if (function == nullptr) {
        throw std::runtime_error(fmt::format("the driver lacks {}", name));
    }
}

/// Leaves the complaint alone if it compiles.
void attach(const Gl& gl, GLuint program, GLenum stage, const std::string& source, Complaint& complaint) {
    const char* version =
        gl.text(GL_VERSION).starts_with("OpenGL ES")
            ? "#version 300 es\n"
              "precision highp float; precision highp int; precision highp sampler2DArray;\n"
            : "#version 330 core\n";
    const std::array<const char*, 2> parts{version, source.c_str()};
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, parts.size(), parts.data(), nullptr);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        gl.GetShaderInfoLog(shader, complaint.size(), nullptr, complaint.data());
    }
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader); // it lasts as long as the program
}

} // namespace

Gl::Gl() {
#define SUNDRIFT_GL_LOAD(name) load(name, "gl" #name);
    SUNDRIFT_GL_FUNCTIONS(SUNDRIFT_GL_LOAD)
#undef SUNDRIFT_GL_LOAD
}

std::string Gl::text(GLenum name) const {
    const GLubyte* found = GetString(name);
    return found != nullptr ? reinterpret_cast<const char*>(found) : "";
}

int Gl::number(GLenum name) const {
    GLint found = 0;
    GetIntegerv(name, &found);
    return found;
}

GlProgram::GlProgram(const Gl& gl, const std::string& vertex_source, const std::string& fragment_source)
    : gl_(gl), name_(gl.CreateProgram()) {
    Complaint complaint{};
    attach(gl, name_, GL_VERTEX_SHADER, vertex_source, complaint);
    attach(gl, name_, GL_FRAGMENT_SHADER, fragment_source, complaint);
    gl.LinkProgram(name_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        if (complaint.front() == '\0') {
            gl.GetProgramInfoLog(name_, complaint.size(), nullptr, complaint.data());
        }
        gl.DeleteProgram(name_);
        const std::string_view lines = complaint.data();
        throw std::runtime_error(
            fmt::format("the driver refuses the shader: {}", lines.substr(0, lines.find('\n'))));
    }
}

} // namespace sundrift::platform
