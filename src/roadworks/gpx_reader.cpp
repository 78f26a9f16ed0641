#include "numerals.hpp"
#include "sundrift/core/encoding.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/spelling.hpp"
#include "survey.hpp"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <memory>

namespace sundrift::roadworks {
namespace {

constexpr std::size_t longest_tag = 2 * megabyte;

/// Without its namespace, and in lower case.
std::string local_name(std::string_view name) {
    return lower_case(name.substr(name.rfind(':') + 1));
}

/// Streams through the file, so that memory goes only on the points. Tracks are preferred to routes.
class GpxReader {
public:
    GpxReader(Survey& survey, const char* encoding)
        : survey_(survey), parser_(XML_ParserCreate(encoding), XML_ParserFree) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const char* name, const char** attributes) {
                guarded(self, [&](GpxReader& reader) { reader.open(local_name(name), attributes); });
            },
            [](void* self, const char* /*name*/) {
                guarded(self, [](GpxReader& reader) { reader.close(); });
            });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            guarded(self, [&](GpxReader& reader) { reader.gather({text, static_cast<std::size_t>(size)}); });
        });
        XML_SetStartDoctypeDeclHandler(
            parser_.get(), [](void* self, const char*, const char*, const char*, int has_definitions) {
                guarded(self, [&](GpxReader& reader) {
                    if (has_definitions != 0) {
                        reader.fail("a GPX file has no definitions in its DOCTYPE");
                    }
                });
            });
    }

    void read(std::string_view text, int first_line) {
        first_line_ = first_line;
        for (std::size_t at = 0; at < text.size(); at += megabyte) {
            const std::string_view block = text.substr(at, megabyte);
            const int last = at + megabyte >= text.size() ? 1 : 0;
            const XML_Status status =
                XML_Parse(parser_.get(), block.data(), static_cast<int>(block.size()), last);
            if (failure_) {
                std::rethrow_exception(failure_);
            }
            if (status != XML_STATUS_OK) {
                const XML_Error error = XML_GetErrorCode(parser_.get());
                const bool cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
                fail(cut ? "the file is cut short" : fmt::format("broken XML: {}", XML_ErrorString(error)));
            }
            if (at > static_cast<std::size_t>(XML_GetCurrentByteIndex(parser_.get())) + longest_tag) {
                fail("a tag or a comment is over the limit of 2 MB");
            }
        }
        if (std::ranges::all_of(survey_.parts, [](const Part& part) { return part.points.empty(); })) {
            survey_.fail(0, has_waypoints_ ? "holds no track or route, only waypoints"
                                           : "holds no track or route");
        }
    }

private:
    /// An exception must not pass through the C library.
    template <class Action>
    static void guarded(void* self, const Action& action) {
        GpxReader& reader = *static_cast<GpxReader*>(self);
        try {
            if (!reader.failure_) {
                action(reader);
            }
        } catch (...) {
            reader.failure_ = std::current_exception();
            XML_StopParser(reader.parser_.get(), XML_FALSE);
        }
    }

    int line() const { return first_line_ - 1 + static_cast<int>(XML_GetCurrentLineNumber(parser_.get())); }
    [[noreturn]] void fail(std::string_view cause) const { survey_.fail(line(), cause); }

    double finite_number(std::string_view text, std::string_view what) const {
        const std::optional<double> value =
            number_from(trimmed(text), text.find(',') != std::string_view::npos ? ',' : '.');
        if (!value || !std::isfinite(*value)) {
            fail(fmt::format("'{}' must be a finite number", what));
        }
        return *value;
    }

    double attribute(const char** attributes, std::string_view name) const {
        for (; *attributes != nullptr; attributes += 2) {
            if (local_name(attributes[0]) == name) {
                return finite_number(attributes[1], name);
            }
        }
        fail(fmt::format("this point has no '{}'", name));
    }

    bool is_wanted_point(std::string_view element) const {
        return element == "trkpt" || (element == "rtept" && !has_track_);
    }

    void open(std::string element, const char** attributes) {
        if (open_.empty() && element != "gpx") {
            fail("this is XML but not GPX; a road is read from CSV, GPX or GeoJSON");
        }
        if (open_.size() == deepest_nesting) {
            fail("its elements are nested too deeply");
        }
        if (element == "trk" || element == "rte") {
            name_.clear();
            next_part_ = Part{};
        } else if (element == "trkseg" && !next_part_) {
            next_part_ = Part{.resumes = true};
        } else if (is_wanted_point(element)) {
            begin_point(element == "trkpt");
            point_ = {attribute(attributes, "lon"), unknown_height, attribute(attributes, "lat")};
        }
        has_waypoints_ |= element == "wpt";
        value_.clear();
        open_.push_back(std::move(element));
    }

    void begin_point(bool of_track) {
        if (of_track && !has_track_) {
            has_track_ = true;
            survey_.parts.clear();
        }
        if (next_part_ || survey_.parts.empty()) {
            survey_.begin_part(next_part_ && next_part_->resumes);
            survey_.parts.back().name = name_;
            next_part_.reset();
        }
    }

    void gather(std::string_view text) {
        if (value_.size() < longest_value) {
            value_ += text.substr(0, longest_value);
        }
    }

    void close() {
        const std::string element = std::move(open_.back());
        open_.pop_back();
        if (open_.empty()) {
            return;
        }
        if (is_wanted_point(element) && !survey_.parts.empty()) {
            survey_.add(point_.x, point_.z, point_.y, line());
        } else if (element == "ele" && is_wanted_point(open_.back()) && !trimmed(value_).empty()) {
            point_.y = finite_number(value_, "ele");
        } else if (element == "name" && (open_.back() == "trk" || open_.back() == "rte")) {
            name_ = trimmed(value_);
        }
    }

    Survey& survey_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
    std::exception_ptr failure_;
    int first_line_ = 1;
    std::vector<std::string> open_; ///< the elements that the parser is within
    std::string value_;
    std::string name_;
    std::optional<Part> next_part_; ///< begun once it has a point
    Vec3 point_{0.0};
    bool has_track_ = false;
    bool has_waypoints_ = false;
};

} // namespace

void read_gpx(std::string_view text, Survey& survey) {
    // The encoding that a file declares is often no longer the one that it was saved in.
    const std::size_t start = text.find('<');
    GpxReader(survey, is_utf8(text) ? "UTF-8" : "ISO-8859-1")
        .read(text.substr(start), 1 + static_cast<int>(std::ranges::count(text.substr(0, start), '\n')));
}

} // namespace sundrift::roadworks
