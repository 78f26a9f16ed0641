#include "command.hpp"

#include "recipes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <stdexcept>

namespace sundrift::bake {
namespace {

constexpr std::string_view usage = R"(Makes Sundrift's pictures and music.

Usage: sundrift-bake [--out DIR] [--prop NAME]... [RECIPE]...

  RECIPE       what to bake; everything, if nothing is named
  --out DIR    the folder to bake into (default: assets)
  --prop NAME  bake one prop, such as villa or coast/villa, into sprites/preview.png
  --list       name the recipes
  --help       show this
)";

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
    throw std::invalid_argument(fmt::format("there is no recipe \"{}\"; --list names them", name));
}

Request parse(std::span<const std::string_view> arguments) {
    Request request;
    std::vector<std::string> props;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        const auto value = [&](std::string_view what) {
            if (argument + 1 == arguments.end() || argument[1].empty() || argument[1].starts_with("--")) {
                throw std::invalid_argument(fmt::format("{} needs {}", *argument, what));
            }
            return *++argument;
        };
        if (*argument == "--help" || *argument == "-h") {
            request.action = Action::help;
        } else if (*argument == "--list") {
            request.action = Action::list;
        } else if (*argument == "--out") {
            request.assets = value("a folder");
        } else if (*argument == "--prop") {
            props.emplace_back(value("a prop's name"));
        } else if (argument->starts_with('-')) {
            throw std::invalid_argument(fmt::format("there is no option {}; --help lists them", *argument));
        } else {
            request.recipes.push_back(recipe_named(*argument));
        }
    }
    if (!props.empty()) {
        request.recipes.push_back(preview_recipe(props));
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
    int status_on_error = 2;
    try {
        const Request request = parse(arguments);
        status_on_error = 1;
        carry_out(request, out);
        return 0;
    } catch (const std::exception& error) {
        errors << "sundrift-bake: " << error.what() << '\n';
        return status_on_error;
    }
}

} // namespace sundrift::bake
