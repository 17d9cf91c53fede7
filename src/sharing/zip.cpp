#include "zip.hpp"

#include <tuple>

#include <zip.h>

#include "story/base/error.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Source source_of(std::string_view bytes) {
  Source source{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
  if (!source) throw std::bad_alloc();
  return source;
}

/// The archive shares the source.
zip* open_archive(const Source& source, int flags) {
  zip_error_t error;
  zip_error_init(&error);
  zip* archive = zip_open_from_source(source.get(), flags, &error);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (archive == nullptr) throw InputError("it cannot be read as a zip file", cause);
  zip_source_keep(source.get());
  return archive;
}

void require_zip(bool has_worked, zip* archive) {
  if (!has_worked) throw InputError(zip_strerror(archive));
}

}  // namespace

ZipReader::ZipReader(std::string_view bytes)
    : archive_(open_archive(source_of(bytes), ZIP_RDONLY), zip_discard) {}

std::size_t ZipReader::count() const {
  return static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
}

std::string ZipReader::name(std::size_t index) const {
  const char* name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_GUESS);
  if (name == nullptr) throw InputError(zip_strerror(archive_.get()));
  return name;
}

std::size_t ZipReader::size(std::size_t index) const {
  zip_stat_t stat;
  require_zip(zip_stat_index(archive_.get(), index, 0, &stat) == 0, archive_.get());
  return static_cast<std::size_t>(std::min<zip_uint64_t>(stat.size, SIZE_MAX / 2));
}

std::string ZipReader::read(std::size_t index) const {
  return within(in_quotes(name(index)), [&] {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen_index(archive_.get(), index, 0),
                                                                  zip_fclose};
    require_zip(file != nullptr, archive_.get());
    std::string bytes(size(index), '\0');
    const zip_int64_t got = zip_fread(file.get(), bytes.data(), bytes.size());
    char more = 0;  // The checksum is tested on reading past the end.
    const zip_int64_t extra = got < 0 ? got : zip_fread(file.get(), &more, 1);
    if (extra < 0) throw InputError(zip_file_strerror(file.get()));
    if (got != std::ssize(bytes) || extra > 0)
      throw InputError("it is not of the size that the archive gives");
    return bytes;
  });
}

std::string zip_of(const std::map<std::string, std::string>& files) {
  constexpr zip_uint16_t first_dos_day = 33;
  const Source target = source_of({});
  std::unique_ptr<zip, decltype(&zip_discard)> archive{open_archive(target, ZIP_TRUNCATE), zip_discard};
  for (const auto& [name, bytes] : files) {
    const Source source = source_of(bytes);
    const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    require_zip(index >= 0, archive.get());
    zip_source_keep(source.get());
    zip_file_set_dostime(archive.get(), static_cast<zip_uint64_t>(index), 0, first_dos_day, 0);
  }
  require_zip(zip_close(archive.get()) == 0, archive.get());
  std::ignore = archive.release();

  zip_stat_t stat;
  if (zip_source_stat(target.get(), &stat) != 0 || zip_source_open(target.get()) != 0)
    throw InputError("it cannot be zipped");
  std::string bytes(static_cast<std::size_t>(stat.size), '\0');
  zip_source_read(target.get(), bytes.data(), bytes.size());
  zip_source_close(target.get());
  return bytes;
}

}  // namespace story
