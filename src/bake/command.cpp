#include "command.hpp"

#include "atlas/contact_sheet.hpp"
#include "atlas/png.hpp"
#include "ledger.hpp"
#include "sundrift/core/file_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <ostream>
#include <stdexcept>

namespace sundrift::bake {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view usage = R"(Makes Sundrift's pictures and music.

Usage: sundrift-bake [--out DIR] [--stale] [--sheet FILE] [--prop NAME]... [RECIPE]...
Run it from the repository's root.

  RECIPE        what to bake; everything, if nothing is named
  --out DIR     the folder to bake into (default: assets)
  --stale       leave out what is up to date in that folder
  --sheet FILE  save the recipes' pictures, as last baked, on a contact sheet
  --prop NAME   bake one prop, such as villa or coast/villa, into sprites/preview.png
  --list        name the recipes
  --help        show this
)";

enum class Action { bake, sheet, list, help };

struct Request {
    Action action = Action::bake;
    fs::path assets = "assets";
    fs::path sheet;
    bool only_stale = false;
    std::vector<Recipe> recipes;
    bool has_preview = false; ///< as the last of the recipes
};

Recipe recipe_named(std::string_view name) {
    for (const Recipe& recipe : recipes()) {
        if (recipe.name == name) {
            return recipe;
        }
    }
    throw std::invalid_argument(fmt::format("there is no recipe \"{}\"; --list names them", name));
}

std::vector<std::string> atlases_of(const Recipe& recipe) {
    std::vector<std::string> atlases;
    for (const fs::path& output : recipe.outputs) {
        if (output.extension() == ".toml") {
            atlases.push_back(output.stem().string());
        }
    }
    return atlases;
}

void check_sheet(const Request& request) {
    if (request.recipes.empty()) {
        throw std::invalid_argument("--sheet needs a recipe to show; --list names them");
    }
    if (request.only_stale) {
        throw std::invalid_argument("--sheet shows what is already baked; bake with --stale first");
    }
    for (const Recipe& recipe : request.recipes) {
        if (atlases_of(recipe).empty()) {
            throw std::invalid_argument(fmt::format("{} has no pictures for --sheet to show", recipe.name));
        }
    }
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
        request.has_preview = true;
    }
    if (request.action == Action::sheet) {
        check_sheet(request);
    }
    if (request.recipes.empty()) {
        request.recipes = recipes();
    }
    return request;
}

void save_sheet(const Request& request, const Folders& folders) {
    if (request.has_preview) {
        request.recipes.back().bake(folders);
    }
    std::vector<std::string> atlases;
    for (const Recipe& recipe : request.recipes) {
        std::ranges::copy(atlases_of(recipe), std::back_inserter(atlases));
    }
    write_png(request.sheet,
              contact_sheet(folders.assets / "sprites", atlases, folders.repository / "assets/sprites"));
}

/// An old baker would make old art, and the ledger would then pass it as made from the new source.
void require_built_after(const fs::path& source, fs::path program) {
    if (!fs::exists(program)) {
        program += ".exe";
    }
    if (!fs::exists(program)) {
        throw std::runtime_error("cannot tell when it was built; run it by its path, as build/sundrift-bake");
    }
    if (fs::last_write_time(source) > fs::last_write_time(program)) {
        throw FileError({source.lexically_normal()},
                        fmt::format("is newer than {}; build, and then bake", program.string()));
    }
}

void bake_all(const Request& request, const Workshop& workshop, std::ostream& out) {
    using Clock = std::chrono::steady_clock;
    // All are hashed first, so that an edit during a long bake leaves its recipe stale.
    std::map<std::string, Inputs> inputs;
    for (const Recipe& recipe : request.recipes) {
        if (!recipe.inputs.empty() && fs::is_directory(workshop.repository / "src/bake")) {
            inputs[recipe.name] = inputs_of(recipe, workshop.repository);
            require_built_after(inputs[recipe.name].newest_source, workshop.program);
        }
    }
    std::optional<Ledger> ledger;
    if (!inputs.empty()) {
        ledger.emplace(request.assets);
    }
    std::size_t number = 0;
    for (const Recipe& recipe : request.recipes) {
        out << fmt::format("[{}/{}] {}", ++number, request.recipes.size(), recipe.name) << std::flush;
        const Clock::time_point began = Clock::now();
        recipe.bake({workshop.repository, request.assets});
        if (ledger && inputs.contains(recipe.name)) {
            ledger->note_baked(recipe, inputs[recipe.name]);
        }
        out << fmt::format(": {:.1f} s\n", std::chrono::duration<double>(Clock::now() - began).count());
    }
}

void carry_out(Request request, const Workshop& workshop, std::ostream& out) {
    if (request.action == Action::help) {
        out << usage;
        return;
    }
    if (request.only_stale) {
        const Ledger ledger(request.assets);
        std::erase_if(request.recipes, [&](const Recipe& recipe) {
            return ledger.is_up_to_date(recipe, inputs_of(recipe, workshop.repository));
        });
    }
    if (request.action == Action::list) {
        for (const Recipe& recipe : request.recipes) {
            out << recipe.name << '\n';
        }
    } else if (request.action == Action::sheet) {
        save_sheet(request, {workshop.repository, request.assets});
    } else if (request.recipes.empty()) {
        out << "Nothing is stale.\n";
    } else {
        bake_all(request, workshop, out);
    }
}

} // namespace

int run_command(std::span<const std::string_view> arguments, const Workshop& workshop, std::ostream& out,
                std::ostream& errors) {
    int status_on_error = 2;
    try {
        const Request request = parse(arguments);
        status_on_error = 1;
        carry_out(request, workshop, out);
        return 0;
    } catch (const std::exception& error) {
        errors << "sundrift-bake: " << error.what() << '\n';
        return status_on_error;
    }
}

} // namespace sundrift::bake
