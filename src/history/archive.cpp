#include "story/history/archive.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zstd.h>

namespace story {

namespace {

constexpr int deepest_in_archive = deepest_nesting + 2;  // The level lies that far in.

}  // namespace

void require_archive_size(std::size_t unpacked) {
  if (unpacked > largest_archive)
    throw InputError(fmt::format("it unpacks to more than the limit of {} MB", largest_archive / megabyte));
}

std::string pack_archive(Json document) {
  constexpr int effort = 9;
  document["format"] = archive_format;
  const std::string text = document.dump();
  // What could not be opened again is not written. A shorter text cannot hold too many values.
  require_archive_size(text.size());
  if (text.size() > 2 * most_json_values) require_json(text, deepest_in_archive);

  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, effort);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  // The simpler ZSTD_compressCCtx ignores the checksum flag.
  const std::size_t size =
      ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size());
  if (ZSTD_isError(size) != 0) throw InputError(fmt::format("cannot be packed: {}", ZSTD_getErrorName(size)));
  bytes.resize(size);
  return bytes;
}

Json unpack_archive(std::string_view bytes) {
  if (bytes.empty()) throw DamagedArchive("the file is empty");
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
  ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
  std::string text;
  std::string block(ZSTD_DStreamOutSize(), '\0');
  for (std::size_t expected = 1; expected != 0;) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    expected = ZSTD_decompressStream(context.get(), &output, &input);
    if (ZSTD_isError(expected) != 0)
      throw DamagedArchive(fmt::format("the file is damaged ({})", ZSTD_getErrorName(expected)));
    if (expected != 0 && input.pos == input.size && output.pos < output.size)
      throw DamagedArchive("the file is cut short");
    text.append(block, 0, output.pos);
    require_archive_size(text.size());
  }

  Json document = parse_json(text, deepest_in_archive);
  require_format(document, archive_format);
  return document;
}

}  // namespace story
