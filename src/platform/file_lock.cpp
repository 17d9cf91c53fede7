#include "story/platform/file_lock.hpp"

#include <thread>

#include "story/platform/web_page.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace story {

#ifdef _WIN32

std::optional<FileLock> FileLock::try_once(const Path& lock_file) {
  HANDLE handle = CreateFileW(lock_file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (handle != INVALID_HANDLE_VALUE) return FileLock({handle, CloseHandle});
  // A lock that is being given up is refused as "access denied", as is a read-only folder.
  const DWORD error = GetLastError();
  if (error == ERROR_SHARING_VIOLATION || (error == ERROR_ACCESS_DENIED && !is_missing(lock_file)))
    return std::nullopt;
  return FileLock(nullptr);
}

#elif defined(__EMSCRIPTEN__)

// There is no `flock`. A lock file is never stored, so one that exists is in use.
std::optional<FileLock> FileLock::try_once(const Path& lock_file) {
  if (!is_missing(lock_file) || web_page::is_locked_in_another_tab(lock_file)) return std::nullopt;
  const int descriptor = open(lock_file.c_str(), O_WRONLY | O_CREAT, 0666);
  if (descriptor < 0) return FileLock(nullptr);
  close(descriptor);
  return FileLock({nullptr, [lock_file](void* /*nothing*/) { unlink(lock_file.c_str()); }});
}

#else

std::optional<FileLock> FileLock::try_once(const Path& lock_file) {
  const int descriptor = open(lock_file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (descriptor < 0) return FileLock(nullptr);
  const bool is_taken = flock(descriptor, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
  // The last holder may have removed the file between our `open` and our `flock`.
  struct stat held {};
  struct stat named {};
  if (is_taken || fstat(descriptor, &held) < 0 || stat(lock_file.c_str(), &named) < 0 ||
      held.st_ino != named.st_ino) {
    close(descriptor);
    return std::nullopt;
  }
  return FileLock({nullptr, [descriptor, lock_file](void* /*nothing*/) {
                     unlink(lock_file.c_str());
                     close(descriptor);
                   }});
}

#endif

std::optional<FileLock> FileLock::claim(const Path& file, std::chrono::milliseconds patience) {
  constexpr std::chrono::milliseconds pause{2};
  for (;; patience -= pause) {
    std::optional<FileLock> lock = try_once(Path(file) += ".lock");
    if (lock || patience < pause) return lock;
    std::this_thread::sleep_for(pause);
  }
}

}  // namespace story
