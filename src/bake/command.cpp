#include "command.hpp"

#include "atlas/contact_sheet.hpp"
#include "atlas/png.hpp"
#include "ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ostream>
#include <stdexcept>

namespace sundrift::bake {
namespace {

constexpr std::string_view usage = R"(Makes Sundrift's pictures and music.

Usage: sundrift-bake [--out DIR] [--stale] [--sheet FILE] [--prop NAME]... [RECIPE]...
Run it from the repository's root.

  RECIPE        what to bake; everything, if nothing is named
  --out DIR     the folder to bake into (default: assets)
  --stale       leave out what has not changed since it was last baked
  --sheet FILE  bake nothing, but save the recipes' pictures as a contact sheet
  --prop NAME   bake one prop, such as villa or coast/villa, into sprites/preview.png
  --list        name the recipes
  --help        show this
)";

enum class Action { bake, sheet, list, help };

struct Request {
    Action action = Action::bake;
    std::filesystem::path assets = "assets";
    std::filesystem::path sheet;
    bool only_stale = false;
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
        } else if (*argument == "--stale") {
            request.only_stale = true;
        } else if (*argument == "--sheet") {
            request.action = Action::sheet;
            request.sheet = value("a file");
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
    if (request.recipes.empty() && request.action == Action::sheet) {
        throw std::invalid_argument("--sheet needs a recipe to show; --list names them");
    }
    if (request.recipes.empty()) {
        request.recipes = recipes();
    }
    return request;
}

void save_sheet(const Request& request) {
    const std::filesystem::path sprites = request.assets / "sprites";
    std::vector<std::string> atlases;
    for (const Recipe& recipe : request.recipes) {
        atlases.push_back(recipe.name);
        if (std::filesystem::exists(sprites / (recipe.name + "-backdrop.toml"))) {
            atlases.push_back(recipe.name + "-backdrop");
        }
    }
    write_png(request.sheet, contact_sheet(sprites, atlases));
}

void bake_all(const Request& request, Ledger& ledger, std::ostream& out) {
    using Clock = std::chrono::steady_clock;
    const bool in_the_repository = std::filesystem::is_directory("src/bake");
    std::size_t number = 0;
    for (const Recipe& recipe : request.recipes) {
        out << fmt::format("[{}/{}] {}", ++number, request.recipes.size(), recipe.name) << std::flush;
        const Clock::time_point began = Clock::now();
        recipe.bake(request.assets);
        if (in_the_repository && !recipe.inputs.empty()) {
            ledger.note_baked(recipe);
        }
        out << fmt::format(": {:.1f} s\n", std::chrono::duration<double>(Clock::now() - began).count());
    }
}

void carry_out(Request request, std::ostream& out) {
    if (request.action == Action::help) {
        out << usage;
        return;
    }
    Ledger ledger(".", request.assets);
    if (request.only_stale) {
        std::erase_if(request.recipes, [&](const Recipe& recipe) { return ledger.is_up_to_date(recipe); });
    }
    if (request.action == Action::list) {
        for (const Recipe& recipe : request.recipes) {
            out << recipe.name << '\n';
        }
    } else if (request.action == Action::sheet) {
        save_sheet(request);
    } else {
        bake_all(request, ledger, out);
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
