#include "durable.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace story {

#ifdef _WIN32

namespace {

std::error_code outcome_of(BOOL succeeded) {
  if (succeeded != 0) return {};
  if (GetLastError() == ERROR_ALREADY_EXISTS) return std::make_error_code(std::errc::file_exists);
  return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace

std::error_code flush_to_disk(const Path& file) {
  HANDLE handle =
      CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return outcome_of(FALSE);
  const std::error_code error = outcome_of(FlushFileBuffers(handle));
  CloseHandle(handle);
  return error;
}

std::error_code rename_unless_taken(const Path& from, const Path& to) {
  return outcome_of(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_WRITE_THROUGH));
}

#else

namespace {

std::error_code outcome_of(int result) { return {result < 0 ? errno : 0, std::generic_category()}; }

}  // namespace

std::error_code flush_to_disk(const Path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return outcome_of(descriptor);
  const std::error_code error = outcome_of(fsync(descriptor));
#ifdef __APPLE__
  fcntl(descriptor, F_FULLFSYNC);  // There, `fsync` stops at the drive's cache. Not every volume has this.
#endif
  close(descriptor);
  return error;
}

std::error_code rename_unless_taken(const Path& from, const Path& to) {
#ifdef __APPLE__
  std::error_code error = outcome_of(renamex_np(from.c_str(), to.c_str(), RENAME_EXCL));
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
  if (!error) flush_to_disk(to.parent_path());
  return error;
}

#endif

}  // namespace story
