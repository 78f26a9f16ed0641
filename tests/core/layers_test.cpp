#include "sundrift/core/files.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

namespace sundrift {
namespace fs = std::filesystem;
namespace {

using Names = std::vector<std::string>;

struct Module {
    Names modules;   ///< what it may use, along with all that those may use
    Names libraries; ///< how their headers' names begin
};

const std::map<std::string, Module>& module_table() {
    static const std::map<std::string, Module> table{
        {"core", {{}, {"glm/", "fmt/", "toml++/", "utf8.h", "fcntl.h", "sys/file.h", "unistd.h"}}},
        {"track", {{"core"}}},
        {"roadworks", {{"track"}, {"expat.h", "nlohmann/"}}},
        {"editor", {{"track"}}},
        {"sim", {{"track"}}},
        {"ai", {{"sim"}}},
        {"replay", {{"sim"}, {"zlib.h"}}},
        {"render", {{"track"}}},
        {"raster", {{"render"}, {"hwy/"}}},
        {"input", {{"core"}}},
        {"audio", {{"core"}}},
        {"game", {{"ai", "replay", "raster", "input", "audio", "roadworks", "editor"}, {"asset_list.inc"}}},
        {"platform", {{"render", "input", "audio"}, {"SDL", "webp/", "zlib.h", "sys/mman.h"}}},
        {"app", {{"game", "platform"}, {"CLI/", "nlohmann/", "malloc.h"}}},
        {"bake", {{"core"}, {"SDL", "sndfile.", "webp/", "landscape_list.inc", "score_list.inc"}}},
    };
    return table;
}

bool may_use_module(const std::string& user, const std::string& used) {
    return user == used ||
           std::ranges::any_of(module_table().at(user).modules,
                               [&](const std::string& lower) { return may_use_module(lower, used); });
}

bool may_use_library(const std::string& user, const std::string& header) {
    return std::ranges::any_of(module_table(), [&](const auto& entry) {
        const auto& [owner, module] = entry;
        const bool passes_up = !header.starts_with("SDL");
        return (passes_up ? may_use_module(user, owner) : user == owner) &&
               std::ranges::any_of(module.libraries,
                                   [&](const auto& name) { return header.starts_with(name); });
    });
}

struct Source {
    std::string module;
    bool is_public = false;
    fs::path file;
};

/// `name` is as written, with its quotes or angle brackets.
bool may_include(const Source& source, const std::string& name) {
    const std::string header = name.substr(1, name.size() - 2);
    if (header.starts_with("sundrift/")) {
        return may_use_module(source.module, std::next(fs::path(header).begin())->string());
    }
    if (name.starts_with('<') || header.ends_with(".inc")) { // the build writes those
        const bool standard = header.find_first_of("./") == std::string::npos;
        return standard ||
               (may_use_library(source.module, header) && !(source.is_public && header.starts_with("SDL")));
    }
    // What is left is a private header, which must be the module's own.
    const fs::path home = test::source_folder() / "src" / source.module;
    return !source.is_public &&
           std::ranges::any_of(std::array{source.file.parent_path(), home}, [&](const fs::path& base) {
               const fs::path target = (base / header).lexically_normal();
               return fs::exists(target) && *target.lexically_relative(home).begin() != "..";
           });
}

Names includes_of(const std::string& text) {
    Names names;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::string directive;
        std::string name;
        std::istringstream(line) >> directive >> name;
        if (directive == "#include" && (name.starts_with('<') || name.starts_with('"'))) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<Source> sources_under(const fs::path& root, bool is_public) {
    std::vector<Source> sources;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
            sources.push_back(
                {entry.path().lexically_relative(root).begin()->string(), is_public, entry.path()});
        }
    }
    return sources;
}

} // namespace

TEST_CASE("every module includes only what it may use") {
    const auto [folder, is_public] =
        GENERATE(table<std::string, bool>({{"include/sundrift", true}, {"src", false}}));
    int checked = 0;
    for (const Source& source : sources_under(test::source_folder() / folder, is_public)) {
        INFO(source.file);
        REQUIRE(module_table().contains(source.module));
        for (const std::string& name : includes_of(read_file(source.file, 1))) {
            INFO(name);
            CHECK(may_include(source, name));
            ++checked;
        }
    }
    CHECK(checked > 50);
}

TEST_CASE("the layer rules reach down through modules, and never up or across") {
    const auto in = [](const std::string& module) {
        return Source{module, false, test::source_folder() / "src" / module / "any.cpp"};
    };
    CHECK(may_include(in("app"), R"("sundrift/core/units.hpp")"));
    CHECK(may_include(in("platform"), "<SDL_mixer.h>"));
    CHECK_FALSE(may_include(in("core"), R"("sundrift/track/road.hpp")"));
    CHECK_FALSE(may_include(in("render"), R"("sundrift/sim/car.hpp")"));
    CHECK_FALSE(may_include(in("app"), "<SDL2/SDL.h>"));
    CHECK_FALSE(may_include(in("app"), R"("SDL.h")"));
    CHECK_FALSE(may_include(in("app"), R"("../platform/sdl.hpp")"));
    CHECK_FALSE(may_include(in("sim"), "<hwy/highway.h>"));
    CHECK_FALSE(may_include({"platform", true, "window.hpp"}, "<SDL.h>"));
}

} // namespace sundrift
