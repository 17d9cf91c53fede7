#ifndef _WIN32

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "file_calls.hpp"

namespace story {
namespace {

std::error_code outcome_of(ssize_t result) { return {result < 0 ? errno : 0, std::generic_category()}; }

/// Opens the file, and calls `use(descriptor)`.
template <class Use>
std::error_code with_file(const Path& file, int flags, Use use) {
  const int descriptor = open(file.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) return outcome_of(descriptor);
  const std::error_code error = use(descriptor);
  close(descriptor);
  return error;
}

std::error_code flush(int descriptor) {
  const std::error_code error = outcome_of(fsync(descriptor));
#ifdef __APPLE__
  fcntl(descriptor, F_FULLFSYNC);  // There, `fsync` stops at the drive's cache. Not every volume has this.
#endif
  return error;
}

}  // namespace

std::error_code read_whole(const Path& file, std::size_t most_bytes, std::string& bytes) {
  return with_file(file, O_RDONLY, [&](int descriptor) {
    struct stat status {};
    if (fstat(descriptor, &status) < 0) return outcome_of(-1);
    bytes.resize(std::min(static_cast<std::size_t>(status.st_size), most_bytes));
    for (std::size_t done = 0; done < bytes.size();) {
      const ssize_t count = read(descriptor, bytes.data() + done, bytes.size() - done);
      if (count < 0 && errno != EINTR) return outcome_of(count);
      if (count == 0) bytes.resize(done);
      done += std::max<ssize_t>(count, 0);
    }
    return std::error_code{};
  });
}

std::error_code write_and_flush(const Path& file, std::string_view bytes) {
  return with_file(file, O_WRONLY | O_CREAT | O_TRUNC, [&](int descriptor) {
    while (!bytes.empty()) {
      const ssize_t count = write(descriptor, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) return outcome_of(count);
      bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return flush(descriptor);
  });
}

std::error_code rename_unless_taken(const Path& from, const Path& to) {
#ifdef __APPLE__
  std::error_code error = outcome_of(renamex_np(from.c_str(), to.c_str(), RENAME_EXCL));
#elif defined(__EMSCRIPTEN__)  // Its files are in memory, where no other copy of the game can reach them.
  std::error_code error = is_missing(to) ? rename_over(from, to) : make_error_code(std::errc::file_exists);
#else
  std::error_code error =
      outcome_of(renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE));
#endif
  // Network file systems lack that call, but have hard links.
  if (error == std::errc::invalid_argument || error == std::errc::not_supported) {
    error = outcome_of(link(from.c_str(), to.c_str()));
    if (!error) unlink(from.c_str());
  }
  // The new name must reach the disk before an older file is dropped. Not every system can flush a folder.
  if (!error) with_file(to.parent_path(), O_RDONLY, flush);
  return error;
}

std::error_code rename_over(const Path& from, const Path& to) {
  return outcome_of(std::rename(from.c_str(), to.c_str()));
}

std::error_code remove_file(const Path& file) {
  std::error_code error;
  std::filesystem::remove(file, error);
  return error;
}

}  // namespace story

#endif
