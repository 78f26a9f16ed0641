#include "environment.hpp"
#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/platform/mixer.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fcntl.h>
#include <thread>
#include <unistd.h>

namespace sundrift::platform {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t bytes_per_second = sizeof(float) * 2 * audio::sample_rate;

std::string stderr_of(auto action) {
    const test::ScratchFolder folder;
    const fs::path log = folder.write("log", "");
    const int saved = dup(STDERR_FILENO);
    const int file = open(log.c_str(), O_WRONLY);
    dup2(file, STDERR_FILENO);
    action();
    dup2(saved, STDERR_FILENO);
    close(file);
    close(saved);
    return read_file(log, 1);
}

/// A mixer whose device is a file, filled faster than real time.
class Recording {
public:
    /// Plays a soundscape for a second or more, and gives the peak of the last quarter second.
    float peak_of(const audio::Soundscape& soundscape) {
        mixer_.play(soundscape);
        const std::uintmax_t end = (fs::file_size(file_) / bytes_per_second + 3) * bytes_per_second;
        while (fs::file_size(file_) < end) {
            mixer_.play(soundscape);
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        std::vector<float> samples(audio::sample_rate / 2);
        const std::size_t bytes = samples.size() * sizeof(float);
        std::memcpy(samples.data(), read_file(file_, 1024).data() + (end - bytes), bytes);
        return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
    }

private:
    test::ScratchFolder folder_;
    fs::path file_ = folder_.path() / "mix.raw";
    test::Variable driver_{"SDL_AUDIODRIVER", "disk"};
    test::Variable output_{"SDL_DISKAUDIOFILE", file_.string()};
    test::Variable delay_{"SDL_DISKAUDIODELAY", "1"};
    Mixer mixer_{test::assets_folder()};
};

} // namespace

TEST_CASE("with no sound device the game goes on, after one warning") {
    const test::Variable driver("SDL_AUDIODRIVER", "no-such-driver");
    const std::string warnings = stderr_of([] {
        Mixer mixer(test::assets_folder());
        for (int frame = 0; frame < 200; ++frame) {
            mixer.play({.car = {.volume = 1}, .cues = {{audio::Cue::crash}}});
        }
    });
    CHECK_THAT(warnings, test::contains("no sound device"));
    CHECK(std::ranges::count(warnings, '\n') == 1);
}

TEST_CASE("missing or broken music is an error that names the file") {
    const test::Variable driver("SDL_AUDIODRIVER", "dummy");
    const test::ScratchFolder assets;
    CHECK_THROWS_WITH(Mixer(assets.path()), test::contains("music: cannot be listed"));
    fs::create_directory(assets.path() / "music");
    CHECK_THROWS_WITH(Mixer(assets.path()), test::contains("music: holds no .ogg file"));
    assets.write("music/tangerine-mile.ogg", GENERATE("", "OggS, but no music"));
    CHECK_THROWS_WITH(Mixer(assets.path()), test::contains("tangerine-mile.ogg: cannot be decoded"));
}

TEST_CASE("the music and the car reach the device, and a pause silences it") {
    Recording recording;
    CHECK(recording.peak_of({.music = audio::Music::playing}) > 0.02);
    CHECK(recording.peak_of({.music = audio::Music::paused}) == 0);
    CHECK(recording.peak_of({.car = {.volume = 1, .revs = 0.5}, .music = audio::Music::paused}) > 0.02);
    CHECK(recording.peak_of({.music = audio::Music::playing}) > 0.02);
    CHECK(recording.peak_of({.song = 1}) > 0.02);
    CHECK(recording.peak_of({.music = audio::Music::paused, .song = 2}) == 0);
}

} // namespace sundrift::platform
