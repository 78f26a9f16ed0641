#include "ledger.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/hash.hpp"
#include "sundrift/core/toml_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <sstream>

namespace sundrift::bake {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view ledger_name = "baked.toml";
constexpr int ledger_format = 1;
constexpr std::size_t max_input_megabytes = 4;
constexpr std::size_t max_output_megabytes = 64;

/// The parts of `core` that shape pictures and sound. The rest reads and writes files, and changes often.
constexpr std::array<std::string_view, 4> shaping_headers{
    "sundrift/core/colour.hpp", "sundrift/core/geometry_blend.hpp", "sundrift/core/ramps.hpp",
    "sundrift/core/random.hpp"};

/// Each input file's text that matters, by its path.
using Texts = std::map<fs::path, std::string>;

/// A line of C++ less its comment, and less the spaces outside its quotes.
std::string bare(std::string_view line) {
    std::string kept;
    bool in_quotes = false;
    for (std::size_t at = 0; at < line.size() && (in_quotes || !line.substr(at).starts_with("//")); ++at) {
        in_quotes = in_quotes != (line[at] == '"');
        if (in_quotes || line[at] != ' ') {
            kept += line[at];
        }
    }
    return kept;
}

/// Where a header that counts, and its source, may lie.
std::vector<fs::path> places_of(const std::string& header, const fs::path& includer,
                                const fs::path& repository) {
    const fs::path source = fs::path(header).replace_extension(".cpp");
    if (std::ranges::find(shaping_headers, header) != shaping_headers.end()) {
        return {repository / "include" / header, repository / "src/core" / source.filename()};
    }
    const fs::path beside = includer.parent_path();
    const fs::path baker = repository / "src/bake";
    return {beside / header, beside / source, baker / header, baker / source};
}

/// Adds a file, the headers that it includes, and their sources.
void gather(const fs::path& file, const fs::path& repository, Texts& texts) {
    constexpr std::string_view include = "#include\"";
    constexpr std::string_view library_include = "#include<";
    if (texts.contains(file) || !fs::is_regular_file(file)) {
        return;
    }
    std::string& text = texts[file];
    if (file.extension() == ".toml") {
        text = read_file(file, max_input_megabytes);
        return;
    }
    std::istringstream lines(read_file(file, max_input_megabytes));
    for (std::string line; std::getline(lines, line);) {
        line = bare(line);
        if (!line.starts_with(include)) {
            text += line.starts_with(library_include) ? "" : line;
            continue;
        }
        const std::string header = line.substr(include.size(), line.size() - include.size() - 1);
        for (const fs::path& place : places_of(header, file, repository)) {
            gather(place, repository, texts);
        }
    }
}

std::string digits_of(const Hasher& hasher) {
    return fmt::format("{:016x}", hasher.value());
}

/// A file that is missing counts as an empty one. Bytes go in eight at a time, as there are tens of millions.
std::string hash_of_outputs(const Recipe& recipe, const fs::path& assets) {
    Hasher hasher;
    for (const fs::path& output : recipe.outputs) {
        const fs::path file = assets / output;
        const std::string bytes = fs::exists(file) ? read_file(file, max_output_megabytes) : "";
        hasher.add(bytes.size());
        for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
            std::uint64_t word = 0;
            std::memcpy(&word, &bytes[at], std::min(sizeof(word), bytes.size() - at));
            hasher.add(word);
        }
    }
    return digits_of(hasher);
}

} // namespace

Inputs inputs_of(const Recipe& recipe, const fs::path& repository) {
    Texts texts;
    for (const std::string& input : recipe.inputs) {
        const fs::path path = repository / input;
        for (const fs::path& file : fs::is_regular_file(path) ? std::vector{path} : files_in(path, ".cpp")) {
            gather(file, repository, texts);
        }
    }
    Hasher hasher;
    fs::path newest;
    for (const auto& [file, text] : texts) {
        hasher.add(text);
        if (file.extension() != ".toml" &&
            (newest.empty() || fs::last_write_time(file) > fs::last_write_time(newest))) {
            newest = file;
        }
    }
    return {digits_of(hasher), newest};
}

Ledger::Ledger(fs::path assets) : assets_(std::move(assets)) {
    std::error_code ignored;
    if (!fs::exists(assets_ / ledger_name, ignored)) {
        return;
    }
    const TomlValue root = TomlValue::read(assets_ / ledger_name);
    root.require_format(ledger_format);
    for (const TomlValue& entry : root.at("recipes").members()) {
        entries_[entry.key()] = {entry.at("inputs").text(), entry.at("outputs").text()};
    }
}

bool Ledger::is_up_to_date(const Recipe& recipe, const Inputs& now) const {
    const auto known = entries_.find(recipe.name);
    return known != entries_.end() && known->second.inputs == now.hash &&
           known->second.outputs == hash_of_outputs(recipe, assets_);
}

void Ledger::note_baked(const Recipe& recipe, const Inputs& inputs) {
    entries_[recipe.name] = {inputs.hash, hash_of_outputs(recipe, assets_)};
    std::string text =
        "# Written by sundrift-bake: hashes of what each recipe was baked from, and of what it made.\n";
    text += fmt::format("format = {}\n\n[recipes]\n", ledger_format);
    for (const auto& [name, entry] : entries_) {
        text +=
            fmt::format("{} = {{ inputs = \"{}\", outputs = \"{}\" }}\n", name, entry.inputs, entry.outputs);
    }
    write_file(assets_ / ledger_name, text);
}

} // namespace sundrift::bake
