#pragma once

#include <SDL.h>

#include <cstdlib>
#include <optional>
#include <string>

namespace sundrift::test {

/// Sets an environment variable, or with no value removes it, for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::optional<std::string>& value) : name_(name) {
        if (const char* before = std::getenv(name)) {
            before_ = before;
        }
        assign(value);
    }
    ~Variable() { assign(before_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    void assign(const std::optional<std::string>& value) {
        SDL_setenv(name_, value.value_or("").c_str(), 1); // sdl2-compat reads a copy of the environment
        if (!value) {
            unsetenv(name_);
        }
    }

    const char* name_;
    std::optional<std::string> before_;
};

} // namespace sundrift::test
