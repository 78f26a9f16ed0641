// What libFuzzer calls. scripts/fuzz names the reader and its corpus in the environment.
#include "mutations.hpp"
#include "stress/readers.hpp"
#include "sundrift/core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace {

using namespace sundrift;

const stress::Reader& chosen_reader() {
    const char* name = std::getenv("SUNDRIFT_READER");
    const auto found =
        std::ranges::find(stress::readers(), name != nullptr ? name : "", &stress::Reader::name);
    if (found == stress::readers().end()) {
        fmt::print(stderr, "SUNDRIFT_READER must name a reader; see scripts/fuzz\n");
        std::exit(2);
    }
    return *found;
}

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    if (const char* corpus = std::getenv("SUNDRIFT_CORPUS")) {
        int number = 0;
        for (const std::string& sample : chosen_reader().samples()) {
            write_file(std::filesystem::path(corpus) / fmt::format("sample-{}", ++number), sample);
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_reader().accepts(text_of(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    const auto mutate_bytes = [](std::string& bytes, std::size_t growth) {
        const std::size_t used = bytes.size();
        bytes.resize(used + growth);
        bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), used, bytes.size()));
    };
    Random lots(seed);
    const std::string changed = stress::mutated(std::string(text_of(data, size)), lots, mutate_bytes);
    const std::size_t kept = std::min(changed.size(), room);
    std::copy_n(changed.begin(), kept, data);
    return kept;
}
}
// NOLINTEND(readability-identifier-naming)
