#include "sundrift/platform/images.hpp"

#include "sdl.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <webp/decode.h>
#include <zlib.h>

#include <bit>
#include <memory>
#include <string_view>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sundrift::platform {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_file_megabytes = 128;
constexpr std::uint32_t max_side = 16384; // pixels

constexpr std::string_view png_opening = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv; // the width and height follow
constexpr std::string_view png_closing = "IEND\xae\x42\x60\x82"sv;

/// SDL2_image starts its codecs on first use, without a lock. A static's initialiser has one.
void start_codec() {
    [[maybe_unused]] static const int started = IMG_Init(IMG_INIT_PNG);
}

std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(offset, sizeof number)) {
        number = number << 8U | static_cast<std::uint8_t>(byte);
    }
    return number;
}

/// A WebP image is never over the limit: its sides have 14 bits.
void check_webp_outline(const std::filesystem::path& file, std::string_view bytes) {
    constexpr std::size_t riff_header = 8; // "RIFF", and the length of the rest with its low byte first
    if (!bytes.starts_with("RIFF") || bytes.size() < riff_header ||
        !bytes.substr(riff_header).starts_with("WEBP")) {
        throw FileError({file}, "is not a WebP image");
    }
    if (bytes.size() - riff_header < SDL_Swap32(big_endian_at(bytes, 4))) {
        throw FileError({file}, "is cut short");
    }
}

/// Names the common faults, and refuses a huge image before any memory is spent on it.
void check_png_outline(const std::filesystem::path& file, std::string_view bytes) {
    if (!bytes.starts_with(png_opening)) {
        throw FileError({file}, "is not a PNG image");
    }
    if (bytes.rfind(png_closing) == std::string_view::npos) {
        throw FileError({file}, "is cut short");
    }
    const std::uint32_t width = big_endian_at(bytes, png_opening.size());
    const std::uint32_t height = big_endian_at(bytes, png_opening.size() + sizeof width);
    if (width > max_side || height > max_side) {
        throw FileError({file},
                        fmt::format("is {}x{}, over the limit of {} a side", width, height, max_side));
    }
}

/// SDL2_image may be built on stb_image, which reads no checksums and makes wrong pixels of damaged data.
void check_png_sums(const std::filesystem::path& file, std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t word = 4; // a chunk is a length, a type, data, and a sum of the type and the data
    for (bytes.remove_prefix(signature);
         bytes.size() >= 3 * word && !bytes.substr(word).starts_with("IEND");) {
        const std::string_view summed = bytes.substr(word, word + big_endian_at(bytes, 0));
        bytes.remove_prefix(word + summed.size());
        if (bytes.size() < word || crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()) !=
                                       big_endian_at(bytes, 0)) {
            throw FileError({file}, "cannot be decoded: its PNG data is damaged");
        }
        bytes.remove_prefix(word);
    }
}

/// Faulting in an atlas a small page at a time takes half as long as decoding it.
Image blank_atlas(PixelSize size) {
    Image image;
    image.size = size;
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    image.pixels.reserve(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    void* start = image.pixels.data();
    std::size_t room = count * pixel_bytes;
    if (std::align(huge_page, huge_page, start, room) != nullptr) {
        madvise(start, room / huge_page * huge_page, MADV_HUGEPAGE); // only a hint
    }
#endif
    image.pixels.resize(count);
    return image;
}

/// SDL2_image would decode to a surface, as large again, in another order of bytes.
Image decode_webp(const std::filesystem::path& file, std::string_view bytes) {
    check_webp_outline(file, bytes);
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    PixelSize size;
    if (WebPGetInfo(data, bytes.size(), &size.width, &size.height) != 0) {
        Image image = blank_atlas(size);
        const auto decode =
            std::endian::native == std::endian::little ? WebPDecodeBGRAInto : WebPDecodeARGBInto;
        if (decode(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                   image.pixels.size() * pixel_bytes, size.width * pixel_bytes) != nullptr) {
            return image;
        }
    }
    throw FileError({file}, "cannot be decoded: its WebP data is damaged");
}

Image decode_png(const std::filesystem::path& file, std::string_view bytes) {
    check_png_outline(file, bytes);
    check_png_sums(file, bytes);
    start_codec();
    Surface surface(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, "PNG"));
    // Only a palette or a colour key needs a whole surface in between, which is large for an atlas.
    if (surface && surface->format->BytesPerPixel != pixel_bytes) {
        surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    }
    Image image = blank_atlas(surface ? PixelSize{surface->w, surface->h} : PixelSize{});
    if (!surface ||
        SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                          SDL_PIXELFORMAT_ARGB8888, image.pixels.data(), surface->w * pixel_bytes) != 0) {
        throw FileError({file}, fmt::format("cannot be decoded: {}", SDL_GetError()));
    }
    return image;
}

} // namespace

Image load_image(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, max_file_megabytes);
    if (bytes.empty()) {
        throw FileError({file}, "is empty");
    }
    return file.extension() == ".webp" ? decode_webp(file, bytes) : decode_png(file, bytes);
}

void save_png(const std::filesystem::path& file, const Image& image) {
    if (image.pixels.empty()) {
        throw FileError({file}, "cannot be written: the image has no pixels");
    }
    start_codec();
    const Surface surface = surface_on(image);

    // Room for the worst case: no compression, a filter byte for each row, and the framing.
    std::string bytes(image.pixels.size() * (pixel_bytes + 1) + image.size.height + 1024, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        throw FileError({file}, fmt::format("cannot be encoded: {}", SDL_GetError()));
    }
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    write_file(file, bytes);
}

} // namespace sundrift::platform
