#include "comma_locale.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/game/record_book.hpp"
#include "sundrift/game/records_file.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <csignal>
#include <locale>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace sundrift;
using namespace sundrift::game;
using sim::Difficulty;
namespace fs = std::filesystem;

namespace {

HighScore score_of(long points, const std::string& stage = "azure-coast",
                   Difficulty difficulty = Difficulty::normal) {
    return {"ABC", points, 61'500, false, difficulty, "sirocco", {stage}};
}

std::string sample() {
    return read_file(test::source_folder() / "tests/fixtures/records.format-1.toml", 1);
}

Records parsed(const std::string& text) {
    return records_from(TomlValue::parse(text, "records.toml"));
}

void save(const fs::path& folder, const HighScore& score) {
    RecordBook(folder).enter(score);
}

/// Runs `work` in a process of its own, which ends without tidying up.
template <class Work>
pid_t in_a_child(Work work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

} // namespace

TEST_CASE("the records of format 1 open whole, and are written back as they were") {
    const Records records = parsed(sample());
    REQUIRE(records.all().size() == 2);
    CHECK(records.all()[1] ==
          HighScore{
              "Z  ", 640'110, 131'050, false, Difficulty::hard, "meteor", {"azure-coast", "ember-canyon"}});
    CHECK(to_text(records) == sample());
}

TEST_CASE("bests, cups and assists of format 1 open whole, and are written back as they were") {
    const std::string text =
        read_file(test::source_folder() / "tests/fixtures/records-of-every-kind.format-1.toml", 1);
    const Records records = parsed(text);
    CHECK(records.all().front().assists.has(Assist::no_clock));
    CHECK(records.bests(Contest::trial, "nine-gates").size() == 2);
    CHECK(records.bests(Contest::trial, "salt-mirror").at(0).stamp == RuleStamp{1, 0xf00d'0000'0000'c0de});
    CHECK(records.bests(Contest::cup, "sunrise").at(0).result == 2);
    CHECK(records.run_of("sunset")->races.at(1) == FinishingOrder{"Ash", "", "Bay"});
    CHECK(to_text(records) == text);
    Records salvaged = salvage(text.substr(0, text.size() - 2));
    salvaged.last_initials = records.last_initials;
    CHECK(salvaged == records);
}

TEST_CASE("a best with assists never replaces one without, and the later copy of a cup is kept") {
    Records records;
    Best aided{.id = "nine-gates", .result = 100};
    aided.assists.add(Assist::rewind);
    CHECK(records.enter(Best{.id = "nine-gates", .result = 200}));
    CHECK(records.enter(aided));
    CHECK_FALSE(records.enter(Best{.id = "nine-gates", .result = 200}));
    CHECK(records.enter(Best{.id = "nine-gates", .result = 150}));
    CHECK(std::ranges::equal(records.bests(Contest::trial, "nine-gates"), std::array{100, 150}, {},
                             &Best::result));

    const test::ScratchFolder folder;
    {
        RecordBook stale(folder.path());
        RecordBook(folder.path()).enter(CupRun{.cup = "sunset", .races = {{""}}});
        RecordBook(folder.path()).enter(CupRun{.cup = "sunset", .races = {{""}, {""}}});
        stale.enter(aided);
    }
    const RecordBook book(folder.path());
    CHECK(book.records().run_of("sunset")->races.size() == 2);
    CHECK(book.records().bests().size() == 1);
}

TEST_CASE("each stage and difficulty keeps its own best eight, whatever order they come in") {
    Random random(3);
    Records records;
    std::vector<long> entered;
    for (int run = 0; run < 200; ++run) {
        const auto points = static_cast<long>(random.below(1'000'000));
        const std::size_t table = random.below(3);
        records.enter(score_of(points, table == 1 ? "a \"quoted\" \\ ид\n" : "azure-coast",
                               table == 2 ? Difficulty::hard : Difficulty::normal));
        if (table == 0) {
            entered.push_back(points);
        }
    }
    std::ranges::sort(entered, std::greater{});
    entered.resize(places_in_a_table);
    CHECK(std::ranges::equal(records.table("azure-coast", Difficulty::normal), entered, {},
                             &HighScore::points));
    CHECK(records.all().size() == 3 * places_in_a_table);
    CHECK_FALSE(records.enter(score_of(entered.back() - 1)));
    CHECK(parsed(to_text(records)) == records);
}

TEST_CASE("records do not depend on the locale") {
    const test::CommaLocale comma;
    CHECK(to_text(parsed(sample())) == sample());
}

TEST_CASE("records are kept between runs, in a folder of any name that need not exist") {
    const test::ScratchFolder scratch;
    const fs::path folder = scratch.path() / u8"Ελένη" / u8"שלום";
    save(folder, score_of(10));
    save(folder, score_of(20));
    const RecordBook book(folder);
    CHECK(book.records().all().size() == 2);
    CHECK(book.trouble() == RecordsTrouble::none);
}

TEST_CASE("two copies of the game that save at once keep each other's scores and initials") {
    const test::ScratchFolder folder;
    HighScore renamed = score_of(100);
    save(folder.path(), renamed);
    {
        RecordBook first(folder.path());
        RecordBook second(folder.path());
        renamed.initials = "NEW";
        save(folder.path(), renamed);
        for (long points = 1; points < 8; ++points) {
            first.enter(score_of(points));
            second.enter(score_of(points, "neon-bay"));
        }
    }
    const RecordBook book(folder.path());
    CHECK(book.records().all().size() == 15);
    CHECK(book.records().all().front() == renamed);
}

TEST_CASE("a bad row in both copies costs only that row") {
    const test::ScratchFolder folder;
    std::string text = sample();
    text.replace(text.find("points"), 1, "j");
    folder.write("records.toml", text);
    folder.write("records.spare.toml", text);
    CHECK(RecordBook(folder.path()).trouble() == RecordsTrouble::set_aside);
    const RecordBook book(folder.path());
    REQUIRE(book.records().all().size() == 1);
    CHECK(book.records().all().front().points == 640'110);
}

TEST_CASE("a file that cannot be read is not taken for a damaged one") {
    const test::ScratchFolder folder;
    fs::create_directory(folder.path() / "records.toml");
    folder.write("records.spare.toml", sample());
    const RecordBook book(folder.path());
    CHECK(book.trouble() == RecordsTrouble::not_saved);
    CHECK(book.records() == parsed(sample()));
    CHECK(fs::is_directory(folder.path() / "records.toml"));
}

TEST_CASE("a file that is cut short at any byte never reads as fewer records") {
    const std::string whole = sample();
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        REQUIRE_THROWS_AS(parsed(whole.substr(0, length)), FileError);
    }
}

TEST_CASE("a damaged file is set aside, and the spare copy takes its place") {
    const test::ScratchFolder folder;
    folder.write("records.spare.toml", sample());
    const std::vector<std::string> damage{"", sample().substr(0, 200), std::string(300, '\0'),
                                          "format = 1\nscores = 3"};
    for (std::size_t round = 0; round < damage.size(); ++round) {
        folder.write("records.toml", damage[round]);
        std::string warning;
        {
            const RecordBook book(folder.path(), [&](const std::string& detail) { warning = detail; });
            CHECK(book.records() == parsed(sample()));
            CHECK(book.trouble() == RecordsTrouble::set_aside);
        }
        const std::string aside = "records.toml.damaged-" + std::to_string(round + 1);
        CHECK_THAT(warning, test::contains(aside));
        CHECK(read_file(folder.path() / aside, 1) == damage[round]);
        CHECK(read_file(folder.path() / "records.toml", 1) == sample());
    }
}

TEST_CASE("a newer game's records are never touched") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("records.toml", "format = 2\n");
    {
        RecordBook book(folder.path());
        CHECK(book.enter(score_of(10)));
        CHECK(book.trouble() == RecordsTrouble::not_saved);
    }
    CHECK(read_file(file, 1) == "format = 2\n");
}

TEST_CASE("with nowhere to write, the game keeps its scores in memory and says so once") {
    const test::ScratchFolder scratch;
    const std::optional<fs::path> folder =
        GENERATE(false, true) ? std::optional(scratch.write("a-file", "") / "below") : std::nullopt;
    int warnings = 0;
    {
        RecordBook book(folder, [&](const std::string&) { ++warnings; });
        book.enter(score_of(10));
        book.enter(score_of(20));
        CHECK(book.records().all().size() == 2);
    }
    CHECK(warnings == 1);
}

TEST_CASE("a disk that fills at any point of a save loses nothing") {
    const test::ScratchFolder folder;
    folder.write("records.toml", sample());
    for (rlim_t room = 0; room < sample().size(); room += 23) {
        const pid_t child = in_a_child([&] {
            const rlimit limit{room, room};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &limit);
            int warnings = 0;
            RecordBook(folder.path(), [&](const std::string&) { ++warnings; }).enter(score_of(10));
            return warnings == 1 ? 0 : 1;
        });
        REQUIRE(status_of(child) == 0);
        REQUIRE(read_file(folder.path() / "records.toml", 1) == sample());
    }
    CHECK(files_in(folder.path(), ".part").empty());
}

TEST_CASE("a kill at any moment of saving loses nothing that was saved before") {
    const test::ScratchFolder folder;
    folder.write("records.toml", sample());
    Random random(5);
    long best = 0;
    for (int round = 0; round < 60; ++round) {
        const pid_t child = in_a_child([&] {
            for (long points = best + 1; points < best + 10'000; ++points) {
                save(folder.path(), score_of(points, "neon-bay"));
            }
            return 0;
        });
        usleep(static_cast<useconds_t>(random.below(20'000)));
        kill(child, SIGKILL);
        status_of(child);
        const RecordBook book(folder.path());
        const std::vector<HighScore> table = book.records().table("neon-bay", Difficulty::normal);
        REQUIRE(book.trouble() == RecordsTrouble::none);
        REQUIRE(book.records().all().size() == 2 + table.size());
        REQUIRE((table.empty() ? 0 : table.front().points) >= best);
        best = table.empty() ? 0 : table.front().points;
    }
}
