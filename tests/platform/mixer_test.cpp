#include "environment.hpp"
#include "sundrift/audio/songs.hpp"
#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/platform/mixer.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace sundrift::platform {
namespace fs = std::filesystem;
namespace {

using audio::Finish;
using audio::Soundscape;

constexpr std::size_t bytes_per_second = sizeof(float) * 2 * audio::sample_rate;
constexpr int most_frames = 30000; // so that a test fails where it would hang

const audio::EngineBook& engines() {
    static const audio::EngineBook book = audio::read_engines(test::assets_folder());
    return book;
}

/// A second of 440 Hz, at 22,050 samples a second in mono.
fs::path tone(const std::string& extension) {
    return test::source_folder() / "tests" / "fixtures" / ("tone." + extension);
}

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

void report_device(SDL_EventType change, bool microphone = false) {
    SDL_Event event{};
    event.adevice.type = change;
    event.adevice.iscapture = microphone ? 1 : 0;
    SDL_PushEvent(&event);
}

/// A mixer whose device is a file, filled faster than real time. The device is there while its folder is.
class Recording {
public:
    explicit Recording(bool plugged_in = true) {
        if (plugged_in) {
            plug_in();
        }
        warnings = stderr_of([this] { mixer_.emplace(engines()); });
    }

    void plug_in() const { fs::create_directory(file_.parent_path()); }
    void unplug() const { fs::remove_all(file_.parent_path()); }
    bool open() const { return fs::exists(file_); }

    void frame(const Soundscape& soundscape) {
        if (const std::optional<audio::SongEnd> end = mixer_->play(soundscape)) {
            ends.push_back(*end);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    void frames(const Soundscape& soundscape, int count) {
        for (int done = 0; done < count; ++done) {
            frame(soundscape);
        }
    }

    /// Whether it came true.
    bool play_until(const Soundscape& soundscape, auto done) {
        for (int count = 0; count < most_frames; ++count) {
            frame(soundscape);
            if (done()) {
                return true;
            }
        }
        return false;
    }

    bool becomes_loud(const Soundscape& soundscape) {
        return play_until(soundscape, [this] { return latest_peak() > 0.02; });
    }
    bool becomes_silent(const Soundscape& soundscape) {
        return play_until(soundscape, [this] { return latest_peak() == 0; });
    }
    bool reports_an_end(const Soundscape& soundscape) {
        ends.clear();
        return play_until(soundscape, [this] { return !ends.empty(); });
    }

    /// How much of all that has been recorded is not silence.
    double sounding_seconds() const {
        const std::vector<float> all = samples_from(0);
        const auto count = std::ranges::count_if(all, [](float sample) { return sample != 0; });
        return static_cast<double>(count) / 2 / audio::sample_rate;
    }

    std::string warnings;
    std::vector<audio::SongEnd> ends;

private:
    std::vector<float> samples_from(std::uintmax_t byte) const {
        std::vector<float> samples((fs::file_size(file_) - byte) / sizeof(float));
        std::ifstream stream(file_, std::ios::binary);
        stream.seekg(static_cast<std::streamoff>(byte));
        stream.read(reinterpret_cast<char*>(samples.data()),
                    std::ssize(samples) * std::streamsize{sizeof(float)});
        return samples;
    }

    /// Of the last twentieth of a second; -1 until there is one.
    float latest_peak() const {
        constexpr std::size_t bytes = bytes_per_second / 20;
        if (!open() || fs::file_size(file_) < bytes) {
            return -1;
        }
        const std::vector<float> samples = samples_from(fs::file_size(file_) / 8 * 8 - bytes);
        return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
    }

    test::ScratchFolder folder_;
    fs::path file_ = folder_.path() / "headphones" / "mix.raw";
    test::Variable driver_{"SDL_AUDIODRIVER", "disk"};
    test::Variable output_{"SDL_DISKAUDIOFILE", file_.string()};
    test::Variable delay_{"SDL_DISKAUDIODELAY", "3"};
    std::optional<Mixer> mixer_;
};

} // namespace

TEST_CASE("with no sound device the game goes on, after one warning") {
    const test::Variable driver("SDL_AUDIODRIVER", "no-such-driver");
    const std::string warnings = stderr_of([] {
        Mixer mixer(engines());
        for (int frame = 0; frame < 200; ++frame) {
            mixer.play({.cars = {{.volume = 1}}, .song = {tone("ogg")}, .cues = {{audio::Cue::crash}}});
        }
    });
    CHECK_THAT(warnings, test::contains("no sound device"));
    CHECK(std::ranges::count(warnings, '\n') == 1);
}

TEST_CASE("headphones plugged in later are heard, on the device's event and never on a timer") {
    const Soundscape music{.song = {tone("ogg")}};
    Recording recording(false);
    CHECK_THAT(recording.warnings, test::contains("no sound device"));
    recording.plug_in();
    report_device(SDL_AUDIODEVICEADDED, true);
    recording.frames(music, 100);
    CHECK_FALSE(recording.open());

    report_device(SDL_AUDIODEVICEADDED);
    CHECK(recording.becomes_loud(music));

    recording.unplug();
    report_device(SDL_AUDIODEVICEREMOVED);
    recording.frames(music, 50);
    recording.plug_in();
    report_device(SDL_AUDIODEVICEADDED);
    CHECK(recording.becomes_loud(music));
    CHECK(recording.ends.empty());
}

TEST_CASE("the music and the car reach the device, and a pause or a hush silences it") {
    const audio::Song song{tone("ogg")};
    const audio::CarSound car{.volume = 1, .revs = 0.5};
    Recording recording;
    CHECK(recording.becomes_loud({.song = song}));
    CHECK(recording.becomes_silent({.music = audio::Music::paused, .song = song}));
    CHECK(recording.becomes_loud({.cars = {car}, .music = audio::Music::paused, .song = song}));
    CHECK(recording.becomes_silent({.cars = {car}, .hushed = true, .song = song}));
    CHECK(recording.becomes_loud({.song = song}));
    CHECK(recording.becomes_silent({}));
}

TEST_CASE("OGG, MP3 and FLAC files play at their own speed under any name, and their end is told once") {
    const auto [extension, name] = GENERATE(table<std::string, std::string>(
        {{"ogg", "Δρόμος.OGG"}, {"mp3", "שיר.Mp3"}, {"flac", "海 🌊.flac"}, {"ogg", "misnamed.mp3"}}));
    const test::ScratchFolder folder;
    const Soundscape music{.song = {folder.write(name, read_file(tone(extension), 1)), Finish::stop}};
    Recording recording;
    REQUIRE(recording.reports_an_end(music));
    recording.frames(music, 30);
    REQUIRE(recording.ends.size() == 1);
    CHECK(recording.ends[0].song == music.song);
    CHECK(recording.ends[0].fault.empty());
    CHECK(recording.sounding_seconds() > 0.5);
    CHECK(recording.sounding_seconds() < 1.1);
}

TEST_CASE("a song that cannot be played is reported with its name, and the next one plays") {
    const test::ScratchFolder folder;
    std::vector<fs::path> files{folder.path() / "missing.ogg", folder.path() / "pipe.ogg"};
    REQUIRE(mkfifo(files.back().c_str(), S_IRWXU) == 0);
    for (const std::string extension : {"ogg", "mp3", "flac"}) {
        files.push_back(folder.write("empty." + extension, ""));
        files.push_back(folder.write("words." + extension, std::string(5000, 'a')));
        files.push_back(folder.write("cut." + extension, read_file(tone(extension), 1).substr(0, 60)));
    }
    std::string song = read_file(test::assets_folder() / "music" / "pieces" / "goal.ogg", 1);
    files.push_back(folder.write("half.ogg", song.substr(0, song.size() / 2)));
    std::fill_n(song.begin() + std::ssize(song) / 2, song.size() / 4, 'a');
    files.push_back(folder.write("holed.ogg", song));
    Recording recording;
    for (const fs::path& file : files) {
        CAPTURE(file);
        REQUIRE(recording.reports_an_end({.song = {file}}));
        CHECK_THAT(recording.ends[0].fault, test::contains(file.filename().string() + ": "));
    }
    CHECK(recording.becomes_loud({.song = {tone("flac")}}));
}

TEST_CASE("each of the game's songs can be played") {
    Recording recording;
    for (const audio::SongFile& song : audio::shipped_songs(test::assets_folder())) {
        CAPTURE(song.id);
        CHECK(recording.becomes_loud({.song = {song.file}}));
        CHECK(recording.becomes_silent({}));
    }
    CHECK(recording.ends.empty());
}

} // namespace sundrift::platform
