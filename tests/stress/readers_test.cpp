#include "readers.hpp"
#include "sundrift/core/files.hpp"
#include "support/catch.hpp"

using namespace sundrift;

TEST_CASE("each fuzzed reader takes its samples, and survives all that once broke it") {
    for (const stress::Reader& reader : stress::readers()) {
        INFO(reader.name);
        for (const std::string& sample : reader.samples()) {
            CHECK_NOTHROW(reader.read(sample));
        }
        CHECK_FALSE(reader.accepts("\x01 = ["));
        for (const std::filesystem::path& find : reader.finds()) {
            INFO(find.filename().string());
            CHECK_NOTHROW(reader.accepts(read_file(find, 1)));
        }
    }
}
