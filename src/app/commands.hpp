#pragma once

#include "race_flags.hpp"
#include "sundrift/core/image.hpp"
#include "sundrift/game/game.hpp"
#include "sundrift/platform/window.hpp"

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>

// Each command has its flags, as plain values, and a function in a file of its own. They throw `UsageError`
// for flags that make no sense, and `FileError` for a bad file.
namespace sundrift::app {

inline constexpr PixelSize usual_size{1280, 720};

/// What every command is given.
struct Invocation {
    const game::Content& content;
    std::optional<std::filesystem::path> data_folder; ///< empty for the platform's user folder
    bool json = false;
    std::ostream& output;
};

struct PlayFlags {
    std::optional<RaceFlags> race;                   ///< empty for the title screen
    std::shared_ptr<const replay::Screening> replay; ///< to be watched instead
    std::function<void(game::Game&)> begin;          ///< takes the game somewhere else than the title
    std::optional<PixelSize> size;
    platform::Renderer renderer = platform::Renderer::automatic;
    std::optional<double> render_scale;
    bool fullscreen = false;
    bool overlay = false;
    std::optional<double> exit_after;
};

struct ReplayFlags {
    std::filesystem::path file;
    bool verify = false;
};

struct ShotFlags {
    RaceFlags race;
    double time = 0;
    PixelSize size = usual_size;
    std::string out;
    bool no_hud = false;
    bool overlay = false;
    std::optional<int> frames;
    double fps = 60;
};

struct BenchFlags {
    std::optional<std::string> track;
    PixelSize size{1920, 1080};
    int threads = 0;
    int frames = 200;
    bool baseline = false;
    bool gpu = false;
};

struct GenerateFlags {
    std::uint64_t seed = 1;
    std::filesystem::path out;
    std::optional<double> length;
    std::optional<double> twistiness;
    std::optional<double> hills;
    std::optional<std::string> theme;
};

struct ImportFlags {
    std::filesystem::path file;
    std::filesystem::path out;
    std::optional<double> scale;
    std::optional<std::string> theme;
    std::optional<std::string> name;
    bool closed = false;
    bool open = false;
};

void play(const Invocation& invocation, const PlayFlags& flags);
void simulate(const Invocation& invocation, const RaceFlags& flags);
void shot(const Invocation& invocation, const ShotFlags& flags);
void show_replay(const Invocation& invocation, const ReplayFlags& flags, PlayFlags window);
void list(const Invocation& invocation);
void check(const Invocation& invocation, const std::filesystem::path& file);
/// With no file, it opens a new track.
void edit(const Invocation& invocation, const std::optional<std::filesystem::path>& file,
          const PlayFlags& window);
void generate(const Invocation& invocation, const GenerateFlags& flags);
void import_track(const Invocation& invocation, const ImportFlags& flags);
void bench(const Invocation& invocation, const BenchFlags& flags);

} // namespace sundrift::app
