#include "ledger.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/hash.hpp"
#include "sundrift/core/toml_value.hpp"

#include <fmt/core.h>

#include <sstream>

namespace sundrift::bake {
namespace fs = std::filesystem;
namespace {

constexpr int ledger_format = 1;
constexpr std::size_t max_input_megabytes = 4;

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

/// Adds a file of the baker, the headers of the baker that it includes, and their sources.
void gather(const fs::path& file, const fs::path& baker, Texts& texts) {
    constexpr std::string_view include = "#include\"";
    if (!fs::is_regular_file(file) || !texts.try_emplace(file).second) {
        return;
    }
    std::istringstream lines(read_file(file, max_input_megabytes));
    for (std::string line; std::getline(lines, line);) {
        line = file.extension() == ".toml" ? line + '\n' : bare(line);
        if (!line.starts_with(include)) {
            texts[file] += line;
            continue;
        }
        const std::string header = line.substr(include.size(), line.size() - include.size() - 1);
        for (const fs::path& folder : {file.parent_path(), baker}) {
            gather(folder / header, baker, texts);
            gather((folder / header).replace_extension(".cpp"), baker, texts);
        }
    }
}

} // namespace

Ledger::Ledger(fs::path repository, const fs::path& assets)
    : repository_(std::move(repository)), file_(assets / "baked.toml") {
    std::error_code ignored;
    if (!fs::exists(file_, ignored)) {
        return;
    }
    const TomlValue root = TomlValue::read(file_);
    root.require_format(ledger_format);
    for (const TomlValue& entry : root.at("inputs").members()) {
        hashes_[entry.key()] = entry.text();
    }
}

std::string Ledger::hash_of(const Recipe& recipe) const {
    const fs::path baker = repository_ / "src" / "bake";
    Texts texts;
    for (const std::string& input : recipe.inputs) {
        const fs::path path = repository_ / input;
        for (const fs::path& file : fs::is_regular_file(path) ? std::vector{path} : files_in(path, ".cpp")) {
            gather(file, baker, texts);
        }
    }
    Hasher hasher;
    for (const auto& [file, text] : texts) {
        hasher.add(text);
    }
    return fmt::format("{:016x}", hasher.value());
}

bool Ledger::is_up_to_date(const Recipe& recipe) const {
    const auto known = hashes_.find(recipe.name);
    return known != hashes_.end() && known->second == hash_of(recipe);
}

void Ledger::note_baked(const Recipe& recipe) {
    hashes_[recipe.name] = hash_of(recipe);
    std::string text = fmt::format("# Written by sundrift-bake: a hash of what each recipe was last baked "
                                   "from.\nformat = {}\n\n[inputs]\n",
                                   ledger_format);
    for (const auto& [name, hash] : hashes_) {
        text += fmt::format("{} = \"{}\"\n", name, hash);
    }
    write_file(file_, text);
}

} // namespace sundrift::bake
