#include "atlas/webp.hpp"

#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <fmt/format.h>
#include <webp/encode.h>

#include <string>

namespace sundrift::bake {
namespace {

constexpr float quality = 90;
constexpr int effort = 3; // of 6; more takes twice as long to save a few per cent

int append(const std::uint8_t* data, std::size_t size, const WebPPicture* picture) {
    static_cast<std::string*>(picture->custom_ptr)->append(reinterpret_cast<const char*>(data), size);
    return 1;
}

} // namespace

void write_webp(const std::filesystem::path& file, const Image& image) {
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, quality) == 0 || WebPPictureInit(&picture) == 0) {
        throw FileError({file},
                        "cannot be encoded: libwebp is not the version that the baker was built with");
    }
    config.method = effort;
    config.use_sharp_yuv = 1; // keeps the edges of strong colours clean

    std::string bytes;
    std::vector<std::uint32_t> pixels = image.pixels; // the encoder smooths over what is transparent
    picture.use_argb = 1;
    picture.width = image.size.width;
    picture.height = image.size.height;
    picture.argb = pixels.data();
    picture.argb_stride = image.size.width;
    picture.writer = append;
    picture.custom_ptr = &bytes;
    const bool encoded = WebPEncode(&config, &picture) != 0;
    const int error = picture.error_code;
    WebPPictureFree(&picture);
    if (!encoded) {
        throw FileError({file}, fmt::format("cannot be encoded: libwebp gives error {}", error));
    }
    write_file(file, bytes);
}

} // namespace sundrift::bake
