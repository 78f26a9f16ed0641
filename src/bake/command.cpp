#include "command.hpp"

#include "recipes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <stdexcept>

namespace sundrift::bake {
namespace {

constexpr std::string_view usage = R"(Makes Sundrift's pictures and music.

Usage: sundrift-bake [--out DIR] [RECIPE...]

  RECIPE     what to bake; everything, if none is named
  --out DIR  the folder to bake into (default: assets)
  --list     name the recipes
  --help     show this
)";

class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Action { bake, list, help };

struct Request {
    Action action = Action::bake;
    std::filesystem::path assets = "assets";
    std::vector<Recipe> recipes;
};

Recipe recipe_named(std::string_view name) {
    for (const Recipe& recipe : recipes()) {
        if (recipe.name == name) {
            return recipe;
        }
    }
    throw UsageError(fmt::format("there is no recipe \"{}\"; --list names them", name));
}

Request parse(std::span<const std::string_view> arguments) {
    Request request;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        const auto value = [&](std::string_view what) {
            if (argument + 1 == arguments.end() || argument[1].empty() || argument[1].starts_with("--")) {
                throw UsageError(fmt::format("{} needs {}", *argument, what));
            }
            return *++argument;
        };
        if (*argument == "--help" || *argument == "-h") {
            request.action = Action::help;
        } else if (*argument == "--list") {
            request.action = Action::list;
        } else if (*argument == "--out") {
            request.assets = value("a folder");
        } else if (argument->starts_with('-')) {
            throw UsageError(fmt::format("there is no option {}; --help lists them", *argument));
        } else {
            request.recipes.push_back(recipe_named(*argument));
        }
    }
    if (request.recipes.empty()) {
        request.recipes = recipes();
    }
    return request;
}

void carry_out(const Request& request, std::ostream& out) {
    if (request.action == Action::help) {
        out << usage;
        return;
    }
    for (const Recipe& recipe : request.recipes) {
        out << recipe.name << '\n' << std::flush;
        if (request.action == Action::bake) {
            recipe.bake(request.assets);
        }
    }
}

} // namespace

int run_command(std::span<const std::string_view> arguments, std::ostream& out, std::ostream& errors) {
    try {
        carry_out(parse(arguments), out);
        return 0;
    } catch (const UsageError& error) {
        errors << "sundrift-bake: " << error.what() << '\n';
        return 2;
    } catch (const std::exception& error) {
        errors << "sundrift-bake: " << error.what() << '\n';
        return 1;
    }
}

} // namespace sundrift::bake
